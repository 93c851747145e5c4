"""Text files as people save them."""

import codecs
import re

from game.alphabets import alphabet, legacy_encodings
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
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or a Windows code page. Raises `Refused` rather than garble."""
    if content.startswith((b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Refused(Reason.LIST_NOT_TEXT)
    try:
        text = content.decode(marked_encoding(content) or _unmarked_unicode(content))
    except UnicodeDecodeError:
        text = _decode_legacy(content)
    if _CONTROL_CHARACTER.search(text):
        raise Refused(Reason.LIST_NOT_TEXT)
    return text


def _unmarked_unicode(content: bytes) -> str:
    """In UTF-16, the zero bytes of spaces and line ends all fall on one side."""
    even, odd = content[::2].count(0), content[1::2].count(0)
    if even == odd:
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_legacy(content: bytes) -> str:
    if b"\0" in content:
        raise Refused(Reason.LIST_NOT_TEXT)
    if len(_NON_LATIN_WORD.findall(content)) > len(_ACCENTED_LATIN_WORD.findall(content)):
        return _decode_other_script(content)
    text = content.decode("cp1252", "replace")
    # Any valid UTF-8 sequence means a file that has been pasted together from two encodings.
    mixed = re.search(rb"\xc3[\x80-\xbf]", content)
    if mixed or "\ufffd" in text or _PUNCTUATION_INSIDE_A_WORD.search(text):
        raise Refused(Reason.LIST_UNKNOWN_ENCODING)
    return text


def _decode_other_script(content: bytes) -> str:
    for language, legacy in legacy_encodings().items():
        text = content.decode(legacy["encoding"], "replace")
        letters = "".join(c for c in text if not c.isascii() and (c.isalpha() or c == "\ufffd"))
        if alphabet(language).stranger_in(letters.lower()):
            continue
        # Read in the wrong one of these, small letters come out as capitals, and as rarer ones.
        readings = [text, *(content.decode(other, "replace") for other in legacy["lookalikes"])]
        scores = [sum(c in legacy["commonest"] for c in each.lower()) for each in readings]
        is_cased_as_text = all(w.islower() or w.istitle() for w in re.findall(r"[^\W\d]+", text))
        if is_cased_as_text or scores[0] == max(scores):
            return text
    raise Refused(Reason.LIST_UNKNOWN_ENCODING)
