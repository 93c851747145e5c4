from markupsafe import Markup
from telegram.ext import filters

from bot.features.word_lists import changes, editing, keeping, reports, screens, sending, studying
from bot.features.word_lists.attaching import ATTACH_BUTTON, LIST, ListPage, tap_own_list
from bot.features.word_lists.previews import DRAFT_BUTTON
from bot.play.chat_settings import Where
from bot.play.context import PlaceContext
from bot.play.tokens import token_pattern
from bot.routing.conversations import refusing
from bot.routing.feature import Feature, MenuEntry
from bot.routing.routes import (
    GROUP,
    PLAIN_TEXT,
    PRIVATE,
    SEVERAL_LINES,
    Command,
    Link,
    Message,
    State,
    Tap,
)
from storage.games.records import GameRecord

_A_LIST = PRIVATE & (SEVERAL_LINES | filters.Document.ALL)


async def _end_of_list(ctx: PlaceContext, record: GameRecord) -> Markup | None:
    is_played = record.game.moves or ctx.place.is_private
    return (
        ctx.board_translator(record)("list-ended")
        if record.details.is_last_of_list and is_played
        else None
    )


FEATURE = Feature(
    modes=[studying.STUDY],
    menu=[
        MenuEntry("lists", "command-lists", 76, Where.PRIVATE),
        MenuEntry("report", "command-report", 77, Where.PRIVATE),
    ],
    settings=[ListPage()],
    timers=[keeping.CLEAR_AWAY, changes.SPREAD],
    routes=[
        *(Message(sending.take_list, _A_LIST, "a list", when=s) for s in (*State, keeping.NAME)),
        Message(sending.take_list, PLAIN_TEXT | filters.Document.ALL, "text or file", when=LIST),
        Tap(DRAFT_BUTTON, sending.tap_draft, when=LIST),
        Tap(DRAFT_BUTTON, sending.tap_closed_draft),
        Tap(ATTACH_BUTTON, tap_own_list, when=LIST),
        Tap(ATTACH_BUTTON, refusing("question-gone")),
        Command("lists", keeping.show_lists, PRIVATE, during_questions=True),
        Command("lists", refusing("lists-in-a-group"), GROUP, during_questions=True),
        Tap(screens.LISTS_BUTTON, keeping.tap_list, during_questions=True),
        Message(keeping.take_name, when=keeping.NAME),
        Tap(screens.WORD_BUTTON, editing.tap_word, during_questions=True),
        *(
            Message(editing.take_answer, PLAIN_TEXT & ~SEVERAL_LINES, when=q)
            for q in editing.QUESTIONS
        ),
        Link(token_pattern(studying.LINK_PREFIX), studying.study),
        Tap(studying.STUDY_BUTTON, studying.study),
        Command("report", reports.report, during_questions=True),
        Tap(reports.REPORT_BUTTON, reports.report, during_questions=True),
    ],
    result_note=_end_of_list,
    game_finished=reports.note_results,
    player_erased=keeping.erase_player,
    chat_moved=lambda old, new: old.tx.attached_lists.move(old.chat.id, new.chat.id),
)
