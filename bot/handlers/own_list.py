"""A chat's own word list, pasted or uploaded in private."""

from telegram.ext import filters

from bot.handlers.guessing import PLAIN_TEXT
from bot.handlers.invitations import begin_dialogue, current_dialogue, invite, new_dialogue
from bot.intake.routing import Routes
from bot.turn import Question, Turn
from bot.views.names import inert
from bot.views.view import View, lines
from bot.views.word_lists import note_pages
from game import Refused
from game.wordlist import WordList, check_upload_size, read_upload

PURPOSE = "list"


async def ask_for_list(turn: Turn) -> None:
    if turn.place.is_private:
        await begin_dialogue(turn, new_dialogue(turn, PURPOSE))
    else:
        turn.response["url"] = await invite(turn, PURPOSE)


async def take_list(turn: Turn) -> None:
    try:
        words = _read(turn)
    except Refused as refused:
        await _refuse(turn, turn.t.refusal(refused))
        return
    if words is None:
        await _refuse(turn, turn.t("list-not-fetched"))
        return
    for number, page in enumerate(note_pages(turn.t, words.notes)):
        await turn.reply(f"list-notes/{number}", View(page))
    if not words.entries:
        await _refuse(turn, turn.t("list-empty"))
        return
    dialogue = await current_dialogue(turn)
    await turn.tx.words.set_own_list(dialogue.place.chat_id, words.entries)
    turn.tx.dialogues.delete(dialogue.player_id)
    await turn.tell("list-taken", count=len(words.entries), title=inert(dialogue.title))


def _read(turn: Turn) -> WordList | None:
    document = turn.message.document
    if document is None:
        return read_upload((turn.message.text or "").encode(errors="replace"))
    check_upload_size(document.file_size or 0)
    answer: WordList | Refused | None = turn.ask(Question.WORD_LIST)
    if isinstance(answer, Refused):
        raise answer
    return answer


async def _refuse(turn: Turn, why: str) -> None:
    await turn.reply("list-refused", View(lines([why, turn.t("list-unchanged")])))


def setup(dialogue: Routes) -> None:
    dialogue.message(PLAIN_TEXT | filters.Document.ALL, take_list, PURPOSE)
