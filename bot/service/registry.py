"""Every feature that the bot has. Nothing else names one."""

from bot.features import (
    challenge,
    chat_settings,
    classic,
    daily,
    evil,
    forgetme,
    giving_up,
    guessing,
    help,
    inline,
    match,
    membership,
    results,
    review,
    secret,
    word_lists,
)

FEATURES = (
    classic.FEATURE,
    evil.FEATURE,
    guessing.FEATURE,
    giving_up.FEATURE,
    secret.FEATURE,
    challenge.FEATURE,
    daily.FEATURE,
    match.FEATURE,
    inline.FEATURE,
    review.FEATURE,
    results.FEATURE,
    chat_settings.FEATURE,
    word_lists.FEATURE,
    help.FEATURE,
    membership.FEATURE,
    forgetme.FEATURE,
)
