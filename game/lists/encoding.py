"""Text files as people save them."""

import codecs
import re

from game.alphabets import DATA, alphabet, languages, legacy_encodings
from game.lists.result import Guess, Guesses
from game.refusals import Reason, Refused

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def marked_encoding(content: bytes) -> str | None:
    """The encoding that a byte-order mark declares."""
    return next((name for mark, name in _MARKS if content.startswith(mark)), None)


# Old Mac and DOS encodings keep accented letters where Windows-1252 has punctuation.
_PUNCTUATION_INSIDE_A_WORD = re.compile(r"[a-z][‚„…†‡ˆ‰‹•–˜™›¡¢¤¥][a-z]")
_NON_LATIN_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z\x80-\xff])")
_ACCENTED_LATIN_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
_CONTROL_BYTES = bytes([*range(9), *range(14, 26)])
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
_TYPOGRAPHY = "\xa0–—‘’„“”«»…•°€"
_WESTERN = "cp1252"
_MOST_LETTERS_WEIGHED = 50


def decode(content: bytes, guesses: Guesses) -> str:
    """UTF-8, UTF-16, UTF-32 or a Windows code page. Raises `Refused` rather than garble."""
    if content.startswith((b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Refused(Reason.LIST_NOT_TEXT)
    try:
        text = content.decode(marked_encoding(content) or _unmarked_unicode(content))
    except UnicodeDecodeError:
        if not _has_only_strays(content):
            raise Refused(Reason.LIST_NOT_TEXT) from None
        text = _decode_legacy(content, guesses)
    text, controls = _CONTROL_CHARACTER.subn("", text)
    if controls > _most_strays(len(text)):
        raise Refused(Reason.LIST_NOT_TEXT)
    return text


def _most_strays(size: int) -> int:
    """Of control characters, in what is text all the same."""
    return (size >= 4) + size // 50


def _has_only_strays(content: bytes) -> bool:
    rest = len(content.translate(None, _CONTROL_BYTES))
    return len(content) - rest <= _most_strays(rest)


def _unmarked_unicode(content: bytes) -> str:
    """In UTF-16, the zero bytes of spaces and line ends all fall on one side."""
    even, odd = content[::2].count(0), content[1::2].count(0)
    if even == odd or _has_only_strays(content):
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_legacy(content: bytes, guesses: Guesses) -> str:
    if len(_NON_LATIN_WORD.findall(content)) > len(_ACCENTED_LATIN_WORD.findall(content)):
        return _decode_other_script(content)
    # Any valid UTF-8 sequence means a file that has been pasted together from two encodings.
    if re.search(rb"\xc3[\x80-\xbf]", content):
        raise Refused(Reason.LIST_UNKNOWN_ENCODING)
    text, others = content.decode(_WESTERN, "replace"), _other_latin_readings(content)
    others = {name: reading for name, reading in others.items() if reading != text}
    if others:
        is_western = _looks_western(text, next(iter(others.values())))
        name = _WESTERN if is_western else next(iter(others))
        guesses[Guess.ENCODING] = {"name": name.replace("cp", "Windows-")}
        text = others.get(name, text)
    if "\ufffd" in text or _PUNCTUATION_INSIDE_A_WORD.search(text):
        raise Refused(Reason.LIST_UNKNOWN_ENCODING)
    return text


def _other_latin_readings(content: bytes) -> dict[str, str]:
    """By code page, those whose accented letters are all of one language that used it."""
    readings = {}
    for language, legacy in legacy_encodings().items():
        letters = alphabet(language)
        text = content.decode(legacy["encoding"], "replace")
        accented = "".join(c for c in set(text) if not c.isascii() and c not in _TYPOGRAPHY)
        if "lookalikes" not in legacy and not letters.stranger_in(letters.normalize(accented)):
            readings[legacy["encoding"]] = text
    return readings


def _looks_western(text: str, other: str) -> bool:
    """Whether, where two readings differ, the first has its letters beside usual neighbours."""
    western = [code for code in languages() if code not in legacy_encodings()]
    differing = [at for at, pair in enumerate(zip(text, other, strict=True)) if len(set(pair)) > 1]
    for character in {text[at].lower() for at in differing}:
        if all(alphabet(code).stranger_in(character) for code in western):
            return False
    spaced = " " + re.sub(r"[\s,;|\"]", " ", text) + " "
    trios = {spaced[at : at + 3].lower() for at in differing[:_MOST_LETTERS_WEIGHED]}
    settings = [part for trio in trios for part in (trio[:2], trio[1:], trio)]
    known = " ".join((DATA / code / "words.tsv").read_text("utf-8") for code in western)
    known = known.lower().replace("\t", " ").replace("\n", " ")
    return 2 * sum(setting in known for setting in settings) > len(settings)


def _decode_other_script(content: bytes) -> str:
    for language, legacy in legacy_encodings().items():
        text = content.decode(legacy["encoding"], "replace")
        letters = "".join(c for c in text if not c.isascii() and (c.isalpha() or c == "\ufffd"))
        if "lookalikes" not in legacy or alphabet(language).stranger_in(letters.lower()):
            continue
        # Read in the wrong one of these, small letters come out as capitals, and as rarer ones.
        readings = [text, *(content.decode(other, "replace") for other in legacy["lookalikes"])]
        scores = [sum(c in legacy["commonest"] for c in each.lower()) for each in readings]
        is_cased_as_text = all(w.islower() or w.istitle() for w in re.findall(r"[^\W\d]+", text))
        # Another script's bytes can also come out as small letters, but as the wrong mix of them.
        is_plausible = len(letters) < 10 or scores[0] > 0.4 * len(letters)
        if is_plausible and (is_cased_as_text or scores[0] == max(scores)):
            return text
    raise Refused(Reason.LIST_UNKNOWN_ENCODING)
