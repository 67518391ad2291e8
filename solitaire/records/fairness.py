"""Which runs are too fast to publish unseen."""

from solitaire.models import Result
from solitaire.race.logs import Log, taps_in
from solitaire.race.room import Standing
from solitaire.race.standings import is_done

MOST_TAPS_A_SECOND = 6


def taps_a_second(log: Log, has_ended: bool, race_ms: int) -> float:
    """The automatic finish is not in the log, so a finisher's last action ends their playing."""
    playing_ms = log[-1][0] if log and has_ended else race_ms
    return len(taps_in(log)) * 1000 / max(playing_ms, 1)


def listing_of(standing: Standing, log: Log, race_ms: int) -> Result.Listing:
    is_too_fast = taps_a_second(log, is_done(standing), race_ms) > MOST_TAPS_A_SECOND
    return Result.Listing.HELD if is_too_fast and not standing.bot else Result.Listing.SHOWN
