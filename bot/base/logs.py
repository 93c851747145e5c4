"""Logging that can leak neither the token nor a running game's word."""

import logging
import traceback
from collections.abc import Iterable
from typing import Any

_OUR_PACKAGES = ("bot", "storage")


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line

    def formatException(self, ei: Any) -> str:
        """Give the traceback and the type, but not the text, which may quote a player."""
        kind, _, trace = ei
        return "".join(traceback.format_tb(trace)) + f"{kind.__module__}.{kind.__qualname__}"


def configure_logging(level: str, secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Below WARNING, the libraries log whole updates and the parameters of queries.
    floor = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=floor, handlers=[handler], force=True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
