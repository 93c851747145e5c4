"""Every feature that the bot has. Nothing else names one."""

from bot.features import (
    after_a_game,
    classic,
    damage,
    evil,
    giving_up,
    guessing,
    help,
    inline,
    membership,
    podium,
    progress,
    runs,
    time_zone,
    word_reports,
)
from bot.features.autoplay import feature as autoplay
from bot.features.bench import feature as bench
from bot.features.challenge import feature as challenge
from bot.features.chat_settings import feature as chat_settings
from bot.features.classes import feature as classes
from bot.features.daily import feature as daily
from bot.features.duel import feature as duel
from bot.features.forgetme import feature as forgetme
from bot.features.learning import feature as learning
from bot.features.match import feature as match
from bot.features.party import feature as party
from bot.features.race import feature as race
from bot.features.results import feature as results
from bot.features.review import feature as review
from bot.features.secret import feature as secret
from bot.features.word_lists import feature as word_lists

FEATURES = (
    classic.FEATURE,
    evil.FEATURE,
    word_lists.FEATURE,  # before guessing, which would take a pasted list for a guess
    guessing.FEATURE,
    giving_up.FEATURE,
    secret.FEATURE,
    challenge.FEATURE,
    daily.FEATURE,
    match.FEATURE,
    party.FEATURE,
    runs.FEATURE,
    race.FEATURE,
    duel.FEATURE,
    progress.FEATURE,
    after_a_game.FEATURE,
    inline.FEATURE,
    review.FEATURE,
    results.FEATURE,
    chat_settings.FEATURE,
    time_zone.FEATURE,
    autoplay.FEATURE,
    podium.FEATURE,
    bench.FEATURE,
    learning.FEATURE,
    classes.FEATURE,
    word_reports.FEATURE,
    help.FEATURE,
    membership.FEATURE,
    forgetme.FEATURE,
    damage.FEATURE,
)
