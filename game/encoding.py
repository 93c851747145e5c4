"""Text files as people save them."""

import codecs
import re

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
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")


def decode(content: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252. Raises `Refused` rather than garble anything else."""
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
    text = content.decode("cp1252", "replace")
    # Any valid UTF-8 sequence means a file that has been pasted together from two encodings.
    mixed = re.search(rb"\xc3[\x80-\xbf]", content)
    if mixed or "\ufffd" in text or _PUNCTUATION_INSIDE_A_WORD.search(text):
        raise Refused(Reason.LIST_UNKNOWN_ENCODING)
    return text
