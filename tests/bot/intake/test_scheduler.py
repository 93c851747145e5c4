from sqlalchemy import Engine, event

from storage import schema
from tests.stage import last


async def test_what_has_run_out_is_tidied_away(stage, ana, bob, group):
    for text in ("/play", "elephant", "/secret walrus"):
        await ana.says(text)
    await ana.says("/secret", group)
    stage.server.fail("sendMessage", 403, "Forbidden: bot was kicked from the group chat")
    await bob.says("/help", group)
    tables = (schema.handled_updates, schema.invitations, schema.challenges, schema.outbox)
    assert all([await stage.rows(table) for table in tables])
    await stage.skip(days=100)
    assert [await stage.rows(table) for table in tables] == [[]] * 4
    assert {row["period"] for row in await stage.rows(schema.scores)} == {"all"}


async def test_an_idle_bot_leaves_the_database_alone(stage, ana, group):
    await ana.says("/play", group)
    statements = []

    def note(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await stage.wait(120)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert len(statements) < 30
    await stage.skip(minutes=30)
    assert "The game expired" in last(group).text
