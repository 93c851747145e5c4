"""A cell's plain text, the word in it, and what that is like."""

import re
import unicodedata
from functools import lru_cache
from html.parser import HTMLParser

from game.alphabets import headings
from game.secret import MAX_LENGTH, SENTENCE_ENDS
from game.text import CHINESE, one_line, script_of, unaccented, words_in

LIST_MARKER = re.compile(r"^(?:\d+[.):]\s*(?!\d)|[a-z][.)]\s+|[-–—*+•·▪◦]\s+(?:\[[ x]\] )?|•)")
ASIDE = re.compile(r"\s*(?:[(（]([^()]{0,200})[)）]|\[[^\[\]]{0,200}\])")
NUMBER = re.compile(r"#?[-+]?\d[\d.,: -]*[.)]?")

_HTML = re.compile(r"</?[a-zA-Z][^<>]*>|&#?\w+;")
_BLOCKS = re.compile("br|div|p|li|[uo]l|hr|t[rd]|table|h[1-6]")
_MARKUP = re.compile(
    r"\[sound:[^\]]*\]|\*\*|(?<!\w)`|`(?!\w)|^'(?=[-=+@])|[\xad\u200b\u2060\ufeff]"
    r"|(?<=[ -~])[\u200c\u200d]"  # other scripts spell with these two
)
_EMPHASIS_OR_LINK = re.compile(r"(?<![\w*])([*_])([^*_]+)\1(?![\w*])|\[([^\[\]]+)\]\(\S+\)")
_QUOTED = re.compile(r"^[\"“„«](.*)[\"”“»]$")
# What a textbook adds: "abandon v. B2", "alto/a", "der Hund, -e", "cat /kæt/", a stress, a picture.
_NOT_OF_THE_WORD = re.compile(
    r"(?:,? (?:n|v|adj|adv|prep|conj|pron)\.)+(?: [A-C][12])?$|/[aeo]s?$|, ?[-¨]\S*$| /\S[^/]*/$"
    r"|^[¿¡]|\u0301|[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]\u200d?"
)
_LABEL = re.compile(
    rf"[A-C][12]\+?|[/\[].*[/\]]|true|false|{NUMBER.pattern}|\S*[\d/]\S{{6,}}", re.I
)
_SHORTEST_CLUE_IN_BRACKETS = 3
_WORDINESS_BY_LENGTH = (1.0, 1.0, 0.92, 0.7, 0.5, 0.35)


class _TextOfHtml(HTMLParser):
    text = ""
    _tag = ""

    def handle_starttag(self, tag: str, attrs: object = ()) -> None:
        self._tag = tag
        self.text += " " * bool(_BLOCKS.fullmatch(tag))

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag)
        self._tag = ""

    def handle_data(self, data: str) -> None:
        self.text += "" if self._tag in ("style", "script", "rt") else data


def plain(cell: str) -> str:
    """Remove what flashcard programs, Markdown and word processors leave in a cell."""
    if cell.isalnum():
        return cell
    if _HTML.search(cell):
        parser = _TextOfHtml()
        parser.feed(cell)
        parser.close()
        cell = parser.text
    return one_line(_EMPHASIS_OR_LINK.sub(r"\2\3", _MARKUP.sub("", cell.strip())))


@lru_cache(maxsize=2048)
def word_and_aside(cell: str) -> tuple[str, str]:
    """Find the clue in "bank (of a river)", and none in "borrow (v)"."""
    if cell.isalpha():
        return cell, ""
    asides = [each for each in ASIDE.findall(cell) if len(each) >= _SHORTEST_CLUE_IN_BRACKETS]
    word = unicodedata.normalize("NFC", ASIDE.sub("", LIST_MARKER.sub("", cell))).strip()
    word = _QUOTED.sub(r"\1", _NOT_OF_THE_WORD.sub("", word).strip().rstrip(",;:"))
    word = word or cell.strip("[]()") or cell
    if has_chinese(word) and (reading := next(filter(wordiness, ASIDE.findall(cell)), None)):
        return reading, ""
    return word, next((each for each in asides if not is_label(each)), "")


def first_alternative(word: str, *, has_clue: bool) -> str:
    """Take "Auto" from "Auto, Wagen". With no clue beside it, a comma may be a phrase's."""
    parts = [part.strip() for part in re.split("[/,;،؛、]" if has_clue else "/", word)]
    lengths = [len(tokens(part)) for part in parts] if len(parts) > 1 else [0]
    if 0 < min(lengths) >= max(lengths) - 1 and max(lengths) <= 3 and len(parts) <= 4:
        return next((part for part in parts if not is_label(part)), parts[0])
    return word


@lru_cache(maxsize=2048)
def wordiness(word: str) -> float:
    """Rate text from 1 for one word, in any script, to 0 for what could not be played."""
    parts = re.split("[ '’ʻ׳״\u200c\u200d・·-]", word.rstrip(SENTENCE_ENDS))
    is_spelt = all(unicodedata.category(c)[0] in "LM" for c in "".join(parts))
    scripts = {script_of(part[0]) for part in parts if part}
    if (
        not is_spelt
        or {"LATIN"} < scripts
        or has_chinese(word)
        or " -" in word
        or not any(parts)
        or len(word) > MAX_LENGTH
    ):
        return 0
    length = len(word.split()) - (unaccented(parts[0]) in headings("article"))
    return _WORDINESS_BY_LENGTH[min(length, len(_WORDINESS_BY_LENGTH) - 1)]


def has_chinese(text: str) -> bool:
    return not text.isascii() and CHINESE in map(script_of, text)


@lru_cache(maxsize=2048)
def is_label(cell: str) -> bool:
    """Recognise a number, level, id, address or pronunciation, or grammar such as "adj/adv"."""
    parts = tokens(cell)
    is_grammar = 0 < len(parts) <= 2 and headings("grammar").issuperset(parts)
    is_article = len(parts) == 1 and parts[0] in headings("article")
    return is_grammar or is_article or bool(_LABEL.fullmatch(cell))


@lru_cache(maxsize=2048)
def tokens(cell: str) -> tuple[str, ...]:
    return tuple(words_in(unicodedata.normalize("NFC", unaccented(cell))))
