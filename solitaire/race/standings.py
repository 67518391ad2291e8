"""Who is where in a race, at any moment of its clock."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from solitaire.klondike.finishing import CARD_MS
from solitaire.race.bot_turns import timeline_in_turns
from solitaire.race.bots import bot_progress
from solitaire.race.ghosts import ghost_timeline
from solitaire.race.room import Ghost, ProvedDeal, Race, Racer, Sketch, Standing
from solitaire.race.seat import Progress, Seat
from solitaire.race.timelines import progress_at

ProgressByPlayer: TypeAlias = Mapping[str, Progress]


class _Sighting(NamedTuple):
    racer: Racer
    table: Sketch
    since_ms: int  # when this count of cards home was first held
    finished_ms: int | None
    stopped: bool
    changes_ms: int | None  # when it next changes with no action from anyone

    @property
    def rank(self) -> tuple[int, ...]:
        if self.finished_ms is not None:
            return (0, self.finished_ms)
        return (1, -sum(self.table.home), self.since_ms)


def standings(
    race: Race, progress: ProgressByPlayer, clock_ms: int, is_final: bool = False
) -> tuple[Standing, ...]:
    """In the final ones a ghost has its whole run, however early the race ended."""
    sightings = sorted(_sightings(race, progress, clock_ms, is_final), key=lambda seen: seen.rank)
    ranks = [seen.rank for seen in sightings]
    return tuple(
        Standing(
            id=seen.racer.id,
            name=seen.racer.name,
            bot=seen.racer.bot,
            place=ranks.index(seen.rank) + 1,
            home=sum(seen.table.home),
            finished_ms=seen.finished_ms,
            stopped=seen.stopped,
            table=seen.table,
            ghost=seen.racer.ghost,
        )
        for seen in sightings
    )


def is_done(standing: Standing) -> bool:
    return standing.stopped or standing.finished_ms is not None


def is_playing(racer: Racer, progress: ProgressByPlayer) -> bool:
    """A person who has neither stopped nor set off the finish. Far cheaper than the standings."""
    seat = progress.get(racer.id)
    return racer.is_person and (seat is None or (not seat.stopped and seat.finishing is None))


def winners(ranked: tuple[Standing, ...]) -> tuple[str, ...]:
    return tuple(standing.id for standing in ranked if standing.place == 1 and standing.home)


def next_change_ms(race: Race, progress: ProgressByPlayer, clock_ms: int) -> int | None:
    """When a bot next moves or a finishing card next lands."""
    if all(is_playing(racer, progress) for racer in race.racers):
        return None
    changes = (seen.changes_ms for seen in _sightings(race, progress, clock_ms))
    return min((at_ms for at_ms in changes if at_ms is not None), default=None)


def bot_seed(race: Race, racer: Racer) -> str:
    return f"{race.id} {racer.id}"


def _sightings(
    race: Race, progress: ProgressByPlayer, clock_ms: int, is_final: bool = False
) -> list[_Sighting]:
    sightings = []
    for racer in race.racers:
        if racer.ghost and race.booking and (ghost := race.booking.ghost):
            at_ms = ghost.until_ms if is_final else clock_ms
            sightings.append(_sight_ghost(racer, race.deal, ghost, at_ms))
            continue
        if racer.bot and race.turn:
            starts_ms = race.bot_turns.get(racer.id, ())
            timeline = timeline_in_turns(race.deal, racer.bot, bot_seed(race, racer), starts_ms)
            reached, next_ms = progress_at(timeline, clock_ms)
        elif racer.bot:
            reached, next_ms = bot_progress(race.deal, racer.bot, bot_seed(race, racer), clock_ms)
        else:
            reached = progress.get(racer.id) or _at_the_deal(race.deal)
            next_ms = None
        sightings.append(_sight(racer, reached, clock_ms, next_ms))
    return sightings


def _sight_ghost(racer: Racer, deal: ProvedDeal, ghost: Ghost, clock_ms: int) -> _Sighting:
    clock_ms = min(clock_ms, ghost.until_ms)
    reached, next_ms = progress_at(ghost_timeline(deal, ghost.log), clock_ms)
    seen = _sight(racer, reached, clock_ms, next_ms)
    if clock_ms < ghost.until_ms:
        return seen
    return seen._replace(stopped=seen.finished_ms is None, changes_ms=None)


@lru_cache(maxsize=512)
def _at_the_deal(deal: ProvedDeal) -> Progress:
    return Seat(deal.table()).attempt([]).progress


def _sight(racer: Racer, progress: Progress, clock_ms: int, next_ms: int | None) -> _Sighting:
    landed, finished_ms = 0, None
    tables = (progress.table, *(progress.finishing or ()))
    if progress.finishing is not None:
        landed = min(max(clock_ms - progress.at_ms, 0) // CARD_MS, len(progress.finishing))
        if landed == len(progress.finishing):
            finished_ms = progress.at_ms + landed * CARD_MS
        else:
            next_ms = progress.at_ms + (landed + 1) * CARD_MS
    if landed < len(progress.held_ms):
        held_ms = progress.held_ms[landed]
        since_ms = progress.at_ms if held_ms is None else held_ms
    else:
        since_ms = progress.at_ms + landed * CARD_MS
    return _Sighting(racer, tables[landed], since_ms, finished_ms, progress.stopped, next_ms)
