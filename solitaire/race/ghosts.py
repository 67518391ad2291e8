"""A ghost is a timeline, made from the log of somebody's run."""

from functools import lru_cache

from solitaire.race.room import ProvedDeal
from solitaire.race.seat import Action
from solitaire.race.timelines import Timeline, timeline_of

GHOST = "ghost"  # its id as a racer


def read_log(stored: str) -> list[tuple[int, Action]]:
    """From `RACE_MS:ACTION` entries, space-separated."""
    entries = (entry.partition(":") for entry in stored.split())
    return [(int(at_ms), action) for at_ms, _, action in entries]


@lru_cache(maxsize=512)
def ghost_timeline(deal: ProvedDeal, log: str) -> Timeline:
    return timeline_of(deal, read_log(log))
