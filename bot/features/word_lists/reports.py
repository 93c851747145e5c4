"""/report: how others did on a list, for its owner."""

from collections import Counter
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from bot.base.i18n import Translator
from bot.base.spreadsheets import file_name, to_csv
from bot.play.chat_settings import word_language
from bot.play.context import PlaceContext
from bot.play.list_choice import list_name, named, owner_of
from bot.play.mode import mode_of
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.views.names import tell_apart, user_text
from bot.views.ranks import and_others
from bot.views.view import View, button, lines, numbers, paragraphs
from bot.views.word_lists import failed_words
from game import Award, Outcome
from game.alphabets import in_capitals
from storage.games.records import ERASED_PLAYER, GameRecord
from storage.lists.own_lists import OwnList
from storage.lists.results import MOST_PLAYERS, WordRecord
from storage.place import Place

REPORT_BUTTON = "report"

_MOST_RECORDS = 10_000
_MOST_WORDS_SHOWN = 30
_MOST_PLAYERS_SHOWN = 40
_TELL_AGAIN_SECONDS = 7 * 24 * 60 * 60


async def note_results(ctx: PlaceContext, record: GameRecord, _earned: Sequence[Award]) -> None:
    game, list_id = record.game, mode_of(ctx, record).is_reported and record.details.list_id
    is_given_up = record.outcome is Outcome.GIVEN_UP
    own = await ctx.tx.lists.get(list_id) if list_id and (game.outcome or is_given_up) else None
    if own is None or (origin := record.details.origin) is None:
        return
    players = [ctx.chat.id] if ctx.place.is_private else game.guessers
    hints = Counter(move.player for move in game.moves if move.is_hint)
    failed = int(record.outcome is not Outcome.WON)
    played = [
        WordRecord(p, origin.number, 1, failed, hints[p]) for p in players if p != ERASED_PLAYER
    ]
    names = {
        id_: (name, record.details.tags.get(str(id_), "")) for id_, name in record.names.items()
    }
    for left_out in await ctx.tx.list_results.add(own.id, played, names):
        await _say_it_is_full(ctx, own, left_out, record.names[left_out])
    if played:
        await ctx.tx.list_results.keep_finishers(own, [each.player_id for each in played])


async def _say_it_is_full(ctx: PlaceContext, own: OwnList, player_id: int, name: str) -> None:
    """To the player where they are playing, and to the owner; to each once in a while."""
    facts, title = ctx.tx.recent_facts, user_text(list_name(ctx.t, own))
    if await facts.claim(("left out", own.id, player_id), ctx.now, _TELL_AGAIN_SECONDS):
        text = ctx.t("list-full", name=user_text(name), list=title, limit=MOST_PLAYERS)
        await ctx.reply(f"list-full/{player_id}", View(text, people=owner_of(own) | {player_id}))
    if own.player_id and await facts.claim(("full", own.id), ctx.now, _TELL_AGAIN_SECONDS):
        home = await ctx.notice_at(Place(own.player_id))
        text = lines(
            [home.t("report-title", name=title), home.t("report-full", limit=MOST_PLAYERS)]
        )
        await home.reply(f"list-full-{own.id}", View(text))


async def report(ctx: UpdateContext) -> None:
    if not ctx.place.is_private:
        raise NotPossible("private-only")
    t, mine = ctx.t, await ctx.tx.lists.of_player(ctx.person.id)
    if ctx.tap:
        own = next((each for each in mine if numbers(ctx.args) == [each.id]), None)
    else:
        own = mine[0] if len(mine) == 1 else named(mine, ctx.args)
    if own:
        await _send(ctx, own)
    elif ctx.tap:
        raise NotPossible("list-gone")
    elif mine:
        keys = [[button(list_name(t, each), REPORT_BUTTON, each.id)] for each in mine]
        await ctx.reply("report", View(t("report-which"), keys))
    else:
        await ctx.reply("report", View(paragraphs(t("lists-none"), t("lists-how"))))


async def _send(ctx: UpdateContext, own: OwnList) -> None:
    t, name, results = ctx.t, list_name(ctx.t, own), ctx.tx.list_results
    heading, names = (
        t("report-title", name=user_text(name)),
        tell_apart(await results.players(own.id)),
    )
    stored, hardest = await results.records(own, _MOST_RECORDS), await results.hardest(own)
    if not (records := [each for each in stored if each.player_id in names]):
        await ctx.reply(f"report-{own.id}", View(lines([heading, t("report-empty")])))
        return
    words = await ctx.tx.lists.words(own, [each.number for each in hardest])
    language = own.language or word_language(ctx)
    text = paragraphs(
        heading,
        failed_words(
            t,
            hardest,
            {n: in_capitals(e.word, language) for n, e in words.items()},
            _MOST_WORDS_SHOWN,
        ),
        _who_has_finished(t, await results.who_has_finished(own), names),
        t("report-cut", limit=_MOST_RECORDS) if len(stored) == _MOST_RECORDS else None,
        t("report-full", limit=MOST_PLAYERS) if len(names) >= MOST_PLAYERS else None,
    )
    await ctx.reply(f"report-{own.id}", View(text, people=names))
    header = t.plain("report-columns").split(", ")
    rows = [(names[r.player_id], words[r.number].word, r.tries, r.failed, r.hints) for r in records]
    file = (file_name(f"{name} - {t.plain('button-list-report')}"), to_csv([header]) + to_csv(rows))
    await ctx.reply(f"report-{own.id}-file", View(heading, document=file, people=names))


def _who_has_finished(
    t: Translator, finished: Mapping[int, bool], names: Mapping[int, str]
) -> Markup:
    by_name = sorted(finished.keys() & names.keys(), key=lambda player: names[player].casefold())
    done = [player for player in by_name if finished[player]]
    begun = [player for player in by_name if not finished[player]]
    shown = set([*done, *begun][:_MOST_PLAYERS_SHOWN])

    def listed(key: str, players: Sequence[int]) -> Markup:
        some = [user_text(names[player]) for player in players if player in shown]
        people = Markup(", ").join(filter(None, [*some, and_others(t, len(players) - len(some))]))
        return t(key, count=len(players), names=people or "–")

    return lines(
        [listed("report-finished", done), listed("report-begun", begun) if begun else None]
    )
