"""Hangman in a terminal. Input is read in whole lines, so that it can be piped."""

import getpass
import io
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom

from bot.base.i18n import Translator
from bot.cli import stored
from bot.views.board import ENDINGS, has_clue_to_sell, is_clue_free, missed, move_toast, picture
from bot.views.tally import own_results
from game import Award, Game, Refused, languages, parse_secret
from game.alphabets import alphabet_for
from game.scoring import Tally, awards
from game.text import normalize
from game.words import Entry
from storage.games.records import Clues, Details
from storage.scores.tallies import TERMINAL_SCOREBOARD
from storage.transaction import Transaction

# No Telegram user or chat has this id.
_PLAYER = _CHAT = 0


class _Leave(Exception):
    """The player has asked to leave."""


@dataclass(kw_only=True)
class TerminalGame:
    database: str
    pools: Sequence[Sequence[Entry]]
    shows_clues: bool
    language: str
    played_in: str  # the words' alphabet, where they fit it
    attempts: int
    strict_accents: bool
    two_player: bool

    def __post_init__(self) -> None:
        self._t = Translator(self.language)

    def run(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        with suppress(_Leave, EOFError, KeyboardInterrupt):
            self._score([])  # an unusable database should be known before a game, not after
            print("H A N G M A N")
            while True:
                self._menu()
        print()

    def _menu(self) -> None:
        choice = self._ask("terminal-menu")
        if self._is_command("play", choice):
            self._play(Entry(self._ask_for_secret()) if self.two_player else self._draw_word())
        elif self._is_command("results", choice):
            print(own_results(self._t, self._score([])))
        elif self._is_command("exit", choice):
            raise _Leave
        elif choice:
            self._say("terminal-unknown")

    def _draw_word(self) -> Entry:
        async def draw(tx: Transaction) -> Entry:
            blocked = await tx.moderation.blocked_words()
            pools = ([entry for entry in pool if entry.word not in blocked] for pool in self.pools)
            allowed = list(filter(None, pools)) or self.pools
            return await tx.words.draw(_CHAT, allowed, SystemRandom(), time.time())

        return stored.change(draw, self.database)

    def _ask_for_secret(self) -> str:
        # From a pipe nothing is echoed, and getpass would read the terminal instead.
        read = getpass.getpass if sys.stdin.isatty() else input
        while True:
            try:
                return parse_secret(read(self._t.plain("terminal-secret") + " "), self.language)[0]
            except Refused as refused:
                print(self._t.refusal(refused))

    def _play(self, entry: Entry) -> None:
        letters = alphabet_for(entry.word, self.played_in, strict=self.strict_accents)
        game = Game(entry.word, letters, self.attempts)
        clues = Clues.SHOWN if self.shows_clues else Clues.LATE
        details = Details(locale=self.language, definition=entry.clue, clues=clues)
        if entry.category:
            print(self._t.plain("category-names", name=entry.category))
        self._draw(game, details)
        while game.outcome is None:
            text = self._ask("terminal-guess")
            if self._is_command("exit", text) and normalize(text) != game.word:
                self._score(awards(game, quitter=_PLAYER))
                self._say("ending-given-up", word=letters.capitals(game.word))
                raise _Leave
            try:
                if self._is_command("hint", text) and normalize(text) != game.word:
                    move = game.hint(_PLAYER, has_clue=has_clue_to_sell(self._t, details, game))
                else:
                    move = game.guess(text, _PLAYER)
            except Refused as refused:
                print(self._t.refusal(refused))
                continue
            print(move_toast(self._t, game, move))
            self._draw(game, details)
        self._score(awards(game), game.misses)
        self._say(ENDINGS[game.outcome], word=letters.capitals(game.word), audience="solo")
        if entry.clue:
            print(entry.clue)

    def _draw(self, game: Game, details: Details) -> None:
        print(f"\n{picture(self._t, game, is_over=bool(game.outcome))}\n")
        if misses := missed(game):
            self._say("board-missed", guesses=misses)
        self._say("board-attempts", left=game.attempts_left, total=game.attempts)
        is_shown = game.clue_taken or is_clue_free(details, game.attempts_left)
        if is_shown and details.definition and not game.outcome:
            self._say("board-clue", clue=details.definition)

    def _say(self, key: str, /, **values: str | float) -> None:
        print(self._t.plain(key, **values))

    def _ask(self, prompt: str) -> str:
        text = input(self._t.plain(prompt) + " ")
        if not sys.stdin.isatty():
            print()  # a pipe does not echo the end of the line
        return text.removeprefix("\ufeff").strip()

    def _is_command(self, command: str, text: str) -> bool:
        names = (Translator(code).plain("terminal-command", name=command) for code in languages())
        return normalize(text) in names

    def _score(self, earned: Sequence[Award], misses: int = 0) -> Tally:
        async def add_and_read(tx: Transaction) -> Tally:
            tx.scores.add(TERMINAL_SCOREBOARD, earned, {}, misses=misses, now=time.time())
            return await tx.scores.tally(TERMINAL_SCOREBOARD, _PLAYER)

        return stored.change(add_and_read, self.database)
