"""The running bot. Its parts are wired together here, and nowhere else."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import count
from random import Random, SystemRandom

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot.base.api import TelegramApplication, TokenRejected, build_application
from bot.base.clock import Alarm, Clock, DeadlineClock, SteadyClock
from bot.base.errors import OperatorError
from bot.base.i18n import MESSAGES, Messages
from bot.base.metrics import Metrics
from bot.base.settings import Settings
from bot.base.worker import Worker, backoff, cancel_all, seconds_to_wait
from bot.delivery.dispatcher import Dispatcher
from bot.delivery.menus import MenuPublisher
from bot.delivery.responder import Responder
from bot.intake.backlog_watch import BacklogWatch
from bot.intake.lookups import Lookups
from bot.intake.moderation import Moderator
from bot.intake.order import Order
from bot.intake.player_limit import PlayerLimit
from bot.intake.poller import Poller
from bot.intake.processor import Processor
from bot.intake.scheduler import Scheduler
from bot.intake.webhook import Webhook
from bot.play.options import Vocabulary
from bot.play.services import Services
from bot.routing.conversations import Conversations
from bot.routing.feature import Feature, Registry
from bot.routing.router import Router
from bot.service.registry import FEATURES
from bot.service.word_files import load_lexicon
from game.words import Lexicon
from storage.database import Database, open_database
from storage.errors import StorageUnavailable
from storage.transaction import Transaction

logger = logging.getLogger(__name__)

# Together, these keep a shutdown within 5 s.
_LAST_COMMIT_SECONDS = 1.2
_LAST_DELIVERY_SECONDS = 1.2
_LAST_TOAST_SECONDS = 0.3
_LONGEST_SIGN_IN_PAUSE_SECONDS = 30


class App:
    def __init__(
        self,
        application: TelegramApplication,
        database: Database,
        services: Services,
        registry: Registry,
        clock: Clock,
    ) -> None:
        bot: Bot = application.bot
        self.database = database
        self.username = services.username
        self._metrics = services.metrics
        self._responder = Responder(bot)
        self.dispatcher = Dispatcher(clock, bot, database, services)
        lookups = Lookups(clock, bot)
        backlog_watch = BacklogWatch(clock, bot, services.deadline_clock)
        moderator = Moderator(clock, database, services, registry.routes)
        processor = Processor(
            bot=bot,
            database=database,
            services=services,
            clock=clock,
            registry=registry,
            router=Router(application, Conversations(registry.routes)),
            lookups=lookups,
            backlog_watch=backlog_watch,
            moderator=moderator,
            limit=PlayerLimit(clock, services.deadline_clock),
            order=Order(registry.routes, services.username),
            responder=self._responder,
        )
        self.intake: Poller | Webhook = (
            Webhook(clock, bot, processor, backlog_watch, services.settings)
            if services.settings.hangman_webhook_url
            else Poller(clock, bot, processor, backlog_watch)
        )
        self.scheduler = Scheduler(
            clock, database, services, lookups, backlog_watch, moderator, lambda: self.intake.is_up
        )
        self._background: list[Worker] = [
            self.dispatcher,
            lookups,
            self.scheduler,
            MenuPublisher(clock, bot, database, services, registry),
        ]
        database.after_commit.append(self._after_commit)

    @property
    def busy(self) -> bool:
        """Return whether anything is under way, other than waiting for updates or for time."""
        return bool(self._responder.in_flight) or any(w.busy for w in self._background)

    @property
    def problem(self) -> str | None:
        """Return why the bot is not ready, if it is not."""
        faults = (worker.fault for worker in (self.intake, *self._background))
        if any(isinstance(fault, StorageUnavailable) for fault in faults):
            return "the database is down"
        if not self.intake.is_up:
            return "the intake is down"
        if self.scheduler.failures:
            return "deadlines are on hold"
        return None if self.dispatcher.is_up else "delivery is down"

    async def run(self) -> None:
        """Serve until cancelled, and then finish the work in hand. Raises `ConnectionLost`."""
        jobs = [self.database.keep_alive(), self.intake.run(), *(w.run() for w in self._background)]
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        except (asyncio.CancelledError, OperatorError):
            too_late = 2 * _LAST_COMMIT_SECONDS + _LAST_DELIVERY_SECONDS
            asyncio.get_running_loop().call_later(too_late, self.database.cut_off)
            with suppress(StorageUnavailable, TimeoutError):
                await self._wind_down(tasks)
            raise
        finally:
            self.dispatcher.abandon()
            await cancel_all(tasks)

    async def _wind_down(self, tasks: list[asyncio.Task[None]]) -> None:
        async with asyncio.timeout(_LAST_COMMIT_SECONDS), self.database.between_transactions():
            await cancel_all(tasks)
        async with asyncio.timeout(_LAST_DELIVERY_SECONDS + _LAST_COMMIT_SECONDS):
            await self.scheduler.save_clock()
            await self.dispatcher.finish(_LAST_DELIVERY_SECONDS)
        if self._responder.in_flight:
            await asyncio.wait(self._responder.in_flight, timeout=_LAST_TOAST_SECONDS)

    def _after_commit(self, tx: Transaction) -> None:
        self.dispatcher.serve(tx.outbox.chats_to_serve)
        self.scheduler.after_commit(tx)
        for record in tx.history.added:
            self._metrics.games.labels(record.mode, record.outcome).inc()


@asynccontextmanager
async def open_app(
    settings: Settings,
    clock: Clock,
    *,
    features: Sequence[Feature] = FEATURES,
    messages: Messages = MESSAGES,
    lexicon: Lexicon | None = None,
    metrics: Metrics | None = None,
    random: Random | None = None,
) -> AsyncIterator[App]:
    """Open the active instance. Raise `OperatorError` or `StorageError` if it cannot start."""
    clock, application = SteadyClock(clock), build_application(settings)
    bot: Bot = application.bot
    registry = Registry(features)
    lexicon = lexicon or load_lexicon(settings.hangman_words)
    async with open_database(
        settings.hangman_database, exclusive=True, secret=settings.token
    ) as database:
        try:
            await _sign_in(bot, clock)
            async with database.transaction() as tx:
                await tx.recent_facts.key_the_unkeyed()
                reading = await tx.deadline_clock.get()
            services = Services(
                settings=settings,
                lexicon=lexicon,
                messages=messages,
                vocabulary=Vocabulary(
                    messages, {name: o.message for name, o in registry.play_options.items()}
                ),
                hooks=registry.hooks,
                deadline_clock=DeadlineClock(clock, reading or clock.now()),
                metrics=metrics or Metrics(),
                random=random or SystemRandom(),
                scrub=database.scrub,
                bot_id=bot.id,
                username=bot.username,
                reads_group_messages=bool(bot.can_read_all_group_messages),
            )
            yield App(application, database, services, registry, clock)
        finally:
            await bot.shutdown()


async def _sign_in(bot: Bot, clock: Clock) -> None:
    """Keep trying to sign in, since the network may come up after the bot does."""
    for failures in count(1):
        try:
            await bot.initialize()
            return
        except InvalidToken:
            raise TokenRejected from None
        except RetryAfter as error:
            pause = seconds_to_wait(error)
            logger.warning("Telegram asks for a wait of %g s before signing in.", pause)
        except TelegramError as error:
            pause = backoff(failures, _LONGEST_SIGN_IN_PAUSE_SECONDS)
            logger.warning("Cannot reach Telegram (%s). Trying again in %g s.", error, pause)
        await Alarm(clock).wait(pause)
