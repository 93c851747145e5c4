import io
import sys


def write_utf8() -> None:
    """For output that is data: whatever the locale, no letter may be lost."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
