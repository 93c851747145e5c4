import pytest

from storage import schema
from storage.db.typed_json import from_json
from storage.games.records import Details
from tests.stage import board


def test_a_value_of_the_wrong_type_is_refused():
    with pytest.raises(ValueError, match="starter"):
        from_json(Details, {"locale": "en", "starter": "Ana"})


async def test_what_a_newer_version_stored_is_kept_through_play(stage, ana, bob, admin, group):
    await ana.says("/match", group)
    (game,) = await stage.rows(schema.running_games)
    details = game["details"] | {"theme": "dark"}
    details["state"]["teams"] = 2
    details["state"]["seats"][0]["team"] = "red"
    await stage.change(schema.running_games.update().values(details=details))
    await stage.change(schema.chats.update().values(preferences={"pets": 1, "starters": "bots"}))

    await admin.sets("Attempts", "8", group)
    await bob.taps("Join", group)
    await ana.taps("Start", group)
    await ana.guesses(["e", "elephant"], group)
    assert board(group).attempts == "8/8"
    (finished,), (chat,) = await stage.rows(schema.finished_games), await stage.rows(schema.chats)
    state = finished["details"]["state"]
    assert (finished["details"]["theme"], state["teams"]) == ("dark", 2)
    assert [seat.get("team") for seat in state["seats"]] == [None, "red"]
    assert chat["preferences"].items() >= {"pets": 1, "starters": "bots", "attempts": 8}.items()
