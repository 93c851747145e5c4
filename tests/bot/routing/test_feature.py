"""Features that exist only here work through the running bot, given nothing but their messages."""

import inspect
import shutil
from dataclasses import dataclass

import pytest
from telegram.ext import ConversationHandler

from bot.base.i18n import LOCALES, Messages
from bot.play import moves
from bot.play.chat_settings import ChatSetting, Where
from bot.play.lookups import Rank, RankOf
from bot.play.player import Player
from bot.play.starting import DealtMode, start_game
from bot.play.timers import Timer
from bot.routing.feature import Feature, MenuEntry, PlayOption
from bot.routing.routes import Command
from bot.service.registry import FEATURES
from storage import schema
from tests.stage import board, boards, bot_messages, last

pytestmark = pytest.mark.new_database
MESSAGES = """
mode-blitz = Blitz
variant-blitz = Blitz
command-later =
    { $where ->
        [menu] Start a blitz later
       *[help] a blitz, later
    }
later-set = In { $minutes } minutes.
later-heard = That one was { $mode }.
setting-delay = Delay
about-delay = How long /later waits.
delay-names =
    { $name ->
        [short] Short
       *[long] Long
    }
"""


class Blitz(DealtMode):
    name, title = "blitz", "mode-blitz"

    def seconds_allowed(self, record):
        return 20


@dataclass
class Wish:
    player_id: int
    name: str


async def later(ctx):
    await START.set(ctx, ctx.now + 60 * DELAY.of(ctx), Wish(ctx.person.id, ctx.person.name))
    await ctx.tell("later-set", minutes=DELAY.of(ctx))


async def start_for(ctx, wish):
    player = Player(wish.player_id, wish.name)
    await start_game(ctx, BLITZ, player)
    if ctx.place.is_private or ctx.answer_or_rerun(RankOf(ctx.chat.id, player.id)) is Rank.ADMIN:
        await moves.guess(ctx, player, "e")


async def hear(ctx, record, _awards):
    await ctx.tell("later-heard", mode=record.mode)


BLITZ = Blitz()
DELAY = ChatSetting(
    "delay", ("setting-delay", "about-delay"), {"short": 1, "long": 5}, 1, labels="delay-names"
)
START = Timer("blitz", Wish, start_for)
LATER = Feature(
    routes=[Command("later", later)],
    menu=[MenuEntry("later", "command-later", in_menu=Where.ANYWHERE)],
    modes=[BLITZ],
    play_options=[PlayOption(BLITZ, "variant-blitz", inline=True)],
    settings=[DELAY],
    timers=[START],
    game_finished=hear,
)


@pytest.fixture
def start_with(unstarted, tmp_path):
    shutil.copytree(LOCALES, tmp_path / "locales")
    (tmp_path / "locales" / "en" / "later.ftl").write_text(MESSAGES, "utf-8")

    async def start(feature):
        unstarted.wiring.update(
            features=[*FEATURES, feature], messages=Messages(tmp_path / "locales")
        )
        await unstarted.start(words="elephant")

    return start


@pytest.fixture
async def stage(unstarted, start_with):
    await start_with(LATER)
    return unstarted


async def test_its_command_setting_and_timer_start_a_game(stage, ana):
    await ana.sets("Delay", "Long")
    await ana.says("/later")
    assert last(ana.chat).text == "In 5 minutes."
    await stage.restart()
    await stage.skip(seconds=290)
    assert boards(ana.chat) == []
    await stage.skip(seconds=10)
    assert (board(ana.chat).text[:5], board(ana.chat).word) == ("Blitz", "E_E_____")
    await stage.skip(seconds=20)
    assert "expired" in board(ana.chat).text
    assert last(ana.chat).text == "That one was blitz."
    assert await stage.rows(schema.timers) == []


async def test_it_is_in_the_menus_the_help_the_options_and_inline_mode(stage, ana, group):
    menu = stage.server.commands["all_group_chats", "en"]
    assert {"command": "later", "description": "Start a blitz later"} in menu
    for text, answer in [
        ("/help", "/later – a blitz, later"),
        ("/play what", "evil, blitz"),
        ("/play blitz", "Blitz · 8 letters"),
    ]:
        await ana.says(text)
        assert answer in last(ana.chat).text
    asked = stage.server.inline_query(ana.user, group)
    await stage.settle()
    assert asked.results[-1]["title"] == "Hangman · Blitz"


async def test_a_message_that_a_language_lacks_comes_in_english(stage):
    sofia = stage.person("Sofía", "es")
    await sofia.says("/play blitz")
    assert board(sofia.chat).text.startswith("Blitz · 8 letras")


async def test_a_timer_can_ask_telegram_and_follows_an_upgrade(stage, admin):
    old = stage.group(admins=[admin], kind="group")
    await admin.says("/later", old)
    new = stage.server.upgrade(old)
    await stage.settle()
    await stage.skip(minutes=1)
    assert [each.word for each in boards(new)] == ["E_E_____"]


async def test_a_timer_that_is_refused_changes_nothing_and_goes(stage, ana):
    for text in ("/later", "/play"):
        await ana.says(text)
    await stage.skip(minutes=1)
    assert [each.word for each in boards(ana.chat)] == ["________"]
    assert await stage.rows(schema.timers) == []


async def test_forgetme_takes_a_players_timers(stage, ana):
    for text in ("/later", "/forgetme"):
        await ana.says(text)
    await ana.taps("Erase my data")
    assert await stage.rows(schema.timers) == []


async def test_a_handler_can_ask_two_things_and_is_rolled_back_each_time(
    unstarted, start_with, ana, bob, admin, group
):
    async def hint_if_one_is_an_admin(ctx):
        record = await ctx.current()
        await moves.take_hint(ctx, ctx.person)
        await ctx.tell("later-heard", mode=record.game.mask)
        admins = [
            ctx.answer_or_rerun(RankOf(group.id, person.user.id)) is Rank.ADMIN
            for person in (bob, admin)
        ]
        await ctx.tell("later-set", minutes=str(admins))

    await start_with(
        Feature(routes=[Command("both", hint_if_one_is_an_admin, during_questions=True)])
    )
    await ana.says("/play", group)
    unstarted.server.calls.clear()
    ana.say("/guess t", group)
    ana.say("/both", group)
    await ana.says("/guess p", group)
    assert (board(group).word, board(group).attempts) == ("E_EP___T", "5/6")
    said = [message.text for message in bot_messages(group) if "=====" not in message.text]
    assert said == ["That one was e_ep___t.", "In [False, True] minutes."]
    assert sum(call.method == "getChatMember" for call in unstarted.server.calls) == 2
    assert await unstarted.rows(schema.waiting_updates) == []


async def test_conversation_handlers_do_the_routing(unstarted, start_with, ana, monkeypatch):
    callers = []

    async def note_callers(_ctx):
        callers.extend(type(frame[0].f_locals.get("self")) for frame in inspect.stack(0))

    await start_with(Feature(routes=[Command("who", note_callers)]))
    await ana.says("/who")
    assert ConversationHandler in callers

    for text in ("/play", "/secret"):
        await ana.says(text)
    before = len(unstarted.sent_to(ana.chat))
    monkeypatch.setattr(ConversationHandler, "check_update", lambda *_: None)
    for text in ("walrus", "/help"):
        await ana.says(text)
    await ana.taps("E")
    assert len(unstarted.sent_to(ana.chat)) == before


async def test_menus_are_published_only_when_they_have_changed(unstarted, start_with):
    published = []
    for feature in (LATER, LATER, Feature()):
        unstarted.server.calls.clear()
        await start_with(feature)
        published.append(any(call.method == "setMyCommands" for call in unstarted.server.calls))
        await unstarted.stop()
    assert published == [True, False, True]
