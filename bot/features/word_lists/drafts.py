"""A list that has been sent and not saved. Only where it came from is kept, and it is read anew."""

from dataclasses import dataclass

from bot.features.word_lists.reading import ReadList, read_list
from bot.play.not_possible import NotPossible
from bot.routing.context import UpdateContext
from bot.routing.dialogues import new_id
from game import Entry, Refused
from game.courses import translation
from game.lists.reader import Wishes, check_upload_size
from game.lists.result import Reading, WordList
from game.words import in_pack

_LONGEST_MESSAGE = 4096
# Telegram's apps cut a long paste near its limit, and send the pieces one after another.
_MAY_BE_CUT_FROM = 3000
_NEXT_PIECE_SECONDS = 10
_LONGEST_PASTE = 200_000


@dataclass(kw_only=True)
class Draft:
    id: int = 0  # for its buttons; 0 until something has been sent
    adding_to: int | None = None  # a list's id
    paste: str = ""
    last_piece: int = 0  # its length, as Telegram counts it
    sent_at: float = 0
    file_id: str = ""
    file_name: str = ""
    reading: Reading | None = None  # once its sender has chosen one
    is_shown: bool = False  # whether they have seen what Save would store
    alphabet: str = ""
    borrows_clues: bool = True  # from the pack, for words that have none
    translates_into: str = ""  # a language, if those clues are to be translations

    def is_continued_by(self, ctx: UpdateContext) -> bool:
        is_soon = ctx.acted_at - self.sent_at <= _NEXT_PIECE_SECONDS
        return bool(ctx.message.text) and is_soon and self.last_piece >= _MAY_BE_CUT_FROM

    def followed_by(self, ctx: UpdateContext) -> "Draft":
        """With the message in hand, which adds to it or takes its place."""
        draft = Draft(id=new_id(), adding_to=self.adding_to, sent_at=ctx.acted_at)
        if document := ctx.message.document:
            try:
                check_upload_size(document.file_size or 0)
            except Refused as refused:
                raise NotPossible.by_the_rules(refused) from None
            draft.file_id, draft.file_name = document.file_id, (document.file_name or "")[-100:]
            return draft
        piece = (ctx.message.text or "").encode(errors="replace").decode()
        draft.paste, draft.last_piece = piece, len(piece.encode("utf-16-le")) // 2
        if self.is_continued_by(ctx):
            # Cut short of the limit, it was cut at a gap, which is not sent.
            gap = "" if self.last_piece == _LONGEST_MESSAGE else "\n" if "\n" in self.paste else " "
            draft.paste = self.paste + gap + piece
        if len(draft.paste) > _LONGEST_PASTE:
            raise NotPossible("list-paste-too-long", limit=_LONGEST_PASTE)
        return draft

    def with_clue(self, entry: Entry, language: str) -> Entry:
        if entry.clue or not self.borrows_clues:
            return entry
        if self.translates_into:
            return Entry(entry.word, translation(entry.word, language, self.translates_into))
        return Entry(entry.word, (in_pack(entry.word, language) or entry).clue)

    def read(self, ctx: UpdateContext) -> WordList:
        """It may ask Telegram for the file. Raises `NotPossible`."""
        wishes = Wishes(self.reading or Reading(), self.alphabet, ctx.alphabets_of_sender())
        asked = ReadList(self.paste, self.file_id, self.file_name, wishes)
        try:
            words = read_list(ctx, asked)
        except Refused as refused:
            raise NotPossible.by_the_rules(refused) from None
        if words is None:
            raise NotPossible("list-not-fetched")
        return words
