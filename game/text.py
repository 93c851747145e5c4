"""Normalizing text however it was typed, and showing it."""

import re
import unicodedata

SEPARATORS = " -'"
HIDDEN = "_"
CHINESE = "CJK"  # as `script_of` names it

# Phone keyboards and word processors put these in place of the plain marks.
_PLAIN_MARKS = str.maketrans("’‘ʼʻ´`׳‐‑–־", "'''''''----")

# Unicode does not take these apart, but people write one for the other.
_BARE_LETTERS = str.maketrans("ıłđςیىکةךםןףץ", "ildσييكهכמנפצ", "ـ")
KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_BARE_LETTERS |= KATAKANA_AS_HIRAGANA
# Georgian's capitals are for headlines, and few fonts have them.
_NO_CAPITALS = {code: code - 0xBC0 for code in range(0x1C90, 0x1CC0)}
_KEPT_WHOLE = "ำຳ"  # NFKC would split these vowels in two
#: A pattern for one mark of the scripts that spell with them, which `\\w` does not take.
MARK = (
    "["
    + "".join(c for c in map(chr, range(0x900, 0x17E0)) if unicodedata.category(c)[0] == "M")
    + "]"
)
_WORD = re.compile(rf"(?:[^\W\d_]|{MARK})+")
# These reorder the text around them, beyond the name or clue that holds them.
_DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def one_line(text: str) -> str:
    """Strip line breaks and control characters from free text, such as a name or a clue."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    kept = (
        c for c in text if c not in _DIRECTION_MARKS and unicodedata.category(c) not in ("Cc", "Cs")
    )
    return "".join(kept).strip()


def normalize(text: str) -> str:
    """Return text in lower case, with composed accents, plain marks and single spaces."""
    text = unicodedata.normalize("NFC", text.translate(_PLAIN_MARKS))
    if not text.isascii():
        # Letters alone: on symbols, NFKC would let "™" pass as "tm".
        text = "".join(
            unicodedata.normalize("NFKC", c) if c.isalpha() and c not in _KEPT_WHOLE else c
            for c in text
        )
    return " ".join(unicodedata.normalize("NFC", text.lower()).split())


def unaccented(text: str) -> str:
    """Strip accents for loose matching. Play goes by an alphabet's own accents instead."""
    decomposed = unicodedata.normalize("NFD", normalize(text))
    return "".join(c for c in decomposed if not unicodedata.combining(c)).translate(_BARE_LETTERS)


def with_plain_digits(text: str) -> str:
    """Turn the digits of Persian, Arabic and Indian keyboards into 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def with_plain_i(text: str) -> str:
    """Turn a Turkish keyboard's İ into i, since `str.lower` makes two characters of it."""
    return text.replace("İ", "i")


def capitals(text: str) -> str:
    """Return upper case with as many letters, where `str.upper` turns ß into SS."""
    return (
        text.upper() if text.isascii() else text.replace("ß", "ẞ").upper().translate(_NO_CAPITALS)
    )


def letters_of(word: str) -> str:
    return "".join(c for c in word if c not in SEPARATORS)


def without_punctuation(text: str) -> str:
    """Return what is left of a guess once spaces, punctuation and invisible marks are gone."""
    return "".join(c for c in text if unicodedata.category(c)[0] not in "ZPC")


def loosely(name: str) -> str:
    """Reduce a name to a form that matches however it was typed."""
    return without_punctuation(unaccented(name))


def is_one_letter(text: str) -> bool:
    """Tell whether text is one letter, allowing a full stop or an exclamation mark after it."""
    typed = normalize(with_plain_i(text))
    letter = "".join(c for c in typed if unicodedata.category(c) != "Cf").rstrip(".! ")
    return len(letter) == 1 and letter.isalpha() and not "가" <= letter <= "힣"  # that is a word


def script_of(letter: str) -> str:
    """Name a letter's script, such as LATIN or CYRILLIC."""
    script = unicodedata.name(letter, "").partition(" ")[0]
    return "HIRAGANA" if script.startswith("KATAKANA") else script


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def is_right_to_left(text: str) -> bool:
    """Tell whether text has any letter that is read from right to left."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def describe(character: str) -> str:
    """Return the character itself, or its Unicode name where it would not show."""
    if unicodedata.category(character)[0] in "CMZ":
        return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return character


def kind_of(character: str) -> str:
    """Classify a character for a message, since an accent or an invisible one cannot be shown."""
    kinds = {"M": "accent", "C": "invisible", "Z": "invisible"}
    return kinds.get(unicodedata.category(character)[0], "visible")
