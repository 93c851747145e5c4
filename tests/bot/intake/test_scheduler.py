from storage import schema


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
