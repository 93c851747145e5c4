from bot.base.i18n import Translator
from game.scoring import Tally


def own_results(t: Translator, tally: Tally) -> str:
    # As strings, the counts are printed without a thousands separator.
    return t.plain(
        "results-own",
        wins=str(tally.wins),
        losses=str(tally.losses),
        rate=tally.win_rate,
        streak=tally.streak,
        best=tally.best_streak,
    )
