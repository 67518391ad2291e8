"""Which runs are too fast to publish unseen."""

from solitaire.models import Result
from solitaire.race.record import Log
from solitaire.race.room import Standing
from solitaire.race.seat import STOP

MOST_TAPS_A_SECOND = 6


def taps_in(log: Log) -> int:
    return sum(action != STOP for _, action in log)


def playing_ms(log: Log, is_done: bool, race_ms: int) -> int:
    """The automatic finish is not in the log, so a finisher's last action ends their playing."""
    return log[-1][0] if log and is_done else race_ms


def listing_of(standing: Standing, log: Log, race_ms: int) -> Result.Listing:
    is_done = standing.stopped or standing.finished_ms is not None
    is_too_fast = taps_in(log) * 1000 > MOST_TAPS_A_SECOND * playing_ms(log, is_done, race_ms)
    return Result.Listing.HELD if is_too_fast and not standing.bot else Result.Listing.SHOWN
