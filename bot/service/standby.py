"""One process's life: standing by while another is active, and playing when it is not."""

import logging
from collections.abc import Callable
from concurrent import futures
from pathlib import Path

from bot.base.clock import Alarm, Clock
from bot.base.errors import OperatorError
from bot.base.i18n import DEFAULT_LANGUAGE
from bot.base.metrics import Metrics
from bot.base.settings import Settings
from bot.service.app import App, open_app
from bot.service.http import listening
from bot.service.word_files import load_lexicon
from game.words import Lexicon, pack
from storage.db.backend import backend_for
from storage.db.sqlite import SQLite
from storage.errors import ConnectionLost, DatabaseInUse, StorageError

logger = logging.getLogger(__name__)

_STANDBY_SECONDS = 1


class Instance:
    def __init__(self, settings: Settings, clock: Clock, on_active: Callable[[App], None]) -> None:
        check_volume(settings)
        self._settings = settings
        self._clock = clock
        self._on_active = on_active
        self._lexicon = Lexicon()
        if settings.hangman_words:
            with futures.ProcessPoolExecutor(
                1
            ) as elsewhere:  # the reader's memory goes with its process
                self._lexicon = elsewhere.submit(load_lexicon, settings.hangman_words).result()
        pack(settings.hangman_language or DEFAULT_LANGUAGE)  # now, while no chat is waiting
        self._metrics = Metrics()
        self._app: App | None = None

    async def run(self) -> None:
        """Run until cancelled. An unusable database is a fault at the start, and later a wait."""
        waiting_for = None
        async with listening(self._settings, self._metrics, lambda: self._app):
            while True:
                try:
                    await self._serve_while_active()
                except StorageError as error:
                    if not (waiting_for or isinstance(error, DatabaseInUse | ConnectionLost)):
                        raise
                    if str(error) != waiting_for or isinstance(error, ConnectionLost):
                        _log_wait(error)
                    waiting_for = str(error)
                await Alarm(self._clock).wait(_STANDBY_SECONDS)

    async def _serve_while_active(self) -> None:
        opening = open_app(
            self._settings, self._clock, lexicon=self._lexicon, metrics=self._metrics
        )
        async with opening as app:
            self._app = app
            try:
                self._on_active(app)
                await app.run()
            finally:
                self._app = None


def check_volume(settings: Settings) -> None:
    """Refuse a database file on no volume, which would be lost with its container."""
    backend = backend_for(settings.hangman_database)
    if settings.hangman_needs_volume and isinstance(backend, SQLite):
        existing = next(path for path in (backend.path, *backend.path.parents) if path.exists())
        if existing.stat().st_dev == Path("/").stat().st_dev:
            raise OperatorError(
                f"{backend} is on no volume, so it would be lost with this container. Mount one "
                "(docker run -v hangman:/data), or use PostgreSQL. To try the bot without "
                "keeping anything, set HANGMAN_NEEDS_VOLUME=false."
            )


def _log_wait(error: StorageError) -> None:
    if isinstance(error, DatabaseInUse):
        logger.info("Standing by: another instance is active on this database.")
    elif isinstance(error, ConnectionLost):
        logger.warning("Lost the database and its lock (%s). Standing by.", error)
    else:
        logger.warning("%s Standing by.", error)
