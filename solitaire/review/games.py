"""A stored game, read back."""

from typing import NamedTuple

from solitaire.klondike.finishing import CARD_MS
from solitaire.klondike.moves import play
from solitaire.klondike.table import Table
from solitaire.models import Result
from solitaire.race.logs import Log, read_log, taps_in
from solitaire.race.seat import UNDO, Action


class Step(NamedTuple):
    table: Table
    actions: int  # how much of the log leads here


def log_of(result: Result) -> Log:
    return taps_in(read_log(result.log))


def kept_steps(dealt: Table, actions: list[Action]) -> list[Step]:
    """From the deal to the last table, without what was undone."""
    steps = [Step(dealt, 0)]
    for count, action in enumerate(actions, start=1):
        _take(steps, action, count)
    return steps


def cards_home_over_time(dealt: Table, result: Result) -> list[tuple[int, int]]:
    """Each change, with its race time."""
    steps, points, at_ms = [Step(dealt, 0)], [(0, 0)], 0
    for count, (at_ms, action) in enumerate(log_of(result), start=1):
        _take(steps, action, count)
        if (home := steps[-1].table.cards_home) != points[-1][1]:
            points.append((at_ms, home))
    played_home = points[-1][1]
    for landed in range(1, result.cards_home - played_home + 1):
        points.append((at_ms + landed * CARD_MS, played_home + landed))
    return points


def _take(steps: list[Step], action: Action, count: int) -> None:
    if action == UNDO:
        steps.pop()
    else:
        steps.append(Step(play(steps[-1].table, action), count))
