"""Plain text, from what flashcard programs, terminals and chats leave around it."""

import html
import re

from game.alphabets import headings
from game.text import one_line, unaccented

_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]{0,20}[A-Za-z]")
_BREAKING_TAG = re.compile(r"</?(?:br|div|p|li|ul|ol|hr|tr|td|table|h[1-6])\b[^<>]{0,300}>", re.I)
_OTHER_MARKUP = re.compile(
    r"</?(?:a|b|i|u|s|em|strong|span|font|img|sub|sup|code|small|mark)\b[^<>]{0,300}>"
    r"|\[sound:[^\]]{0,300}\]|\*\*|(?<!\w)`|`(?!\w)|{{c\d+::|}}|^'(?=[-=+@])",
    re.I,
)
_ENTITY = re.compile(r"&(?:#\d{1,6}|#x[0-9a-f]{1,5}|[a-z]{2,8});", re.I)
LIST_MARKER = re.compile(r"^(?:\d+[.):]\s*(?!\d)|[a-z][.)]\s+|[-–—*•·▪◦]\s+|•)")
ASIDE = re.compile(r"\s*(?:\(([^()]{0,200})\)|\[[^\[\]]{0,200}\])")
_NUMBER = re.compile(r"#?[-+]?\d[\d.,:/ -]*[.)%]?")
_QUOTED = re.compile(r"[\"“„«](.*)[\"”“»]")
# What a textbook adds: "abandon v. B2", "alto/a", "der Hund, -e", a stress mark, a picture.
_NOT_OF_THE_WORD = re.compile(
    r"(?:,? (?:n|v|adj|adv|prep|conj|pron)\.)+(?: [A-C][12])?$|/[aeo]s?$|, ?[-¨]\S*$"
    r"|(?<=[\u0400-\u04ff])\u0301|[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]"
)
_SHORTEST_CLUE_IN_BRACKETS = 3


def without_terminal_codes(text: str) -> str:
    return _TERMINAL_CODE.sub("", text)


def plain(text: str) -> str:
    """It keeps tabs, which may be what separates the columns."""
    text = _OTHER_MARKUP.sub("", _BREAKING_TAG.sub(" ", text))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text).strip()


def tidy(cell: str) -> str:
    is_tidy = cell.isascii() and cell.isalnum()
    return cell if is_tidy else one_line(plain(without_terminal_codes(cell)))


def word_and_aside(cell: str) -> tuple[str, str]:
    """ "bank (of a river)" has a clue in its brackets, and "borrow (v)" has none."""
    if cell.isalpha():
        return cell, ""
    asides = [each for each in ASIDE.findall(cell) if len(each) >= _SHORTEST_CLUE_IN_BRACKETS]
    word = _NOT_OF_THE_WORD.sub("", ASIDE.sub("", LIST_MARKER.sub("", cell)))
    word = word.strip().rstrip(",;") or cell
    if quoted := _QUOTED.fullmatch(word):
        word = quoted[1]
    return word.lstrip("¿¡") or word, next((each for each in asides if not is_grammar(each)), "")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_grammar(cell: str) -> bool:
    """Such as "noun", "v." or "adj/adv"."""
    return 0 < len(parts := tokens(cell)) <= 2 and headings("grammar").issuperset(parts)


def tokens(cell: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unaccented(cell))
