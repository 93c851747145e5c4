import io
import sys


def write_utf8() -> None:
    """Make standard output UTF-8 whatever the locale, so that exported data loses no letter."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
