"""What a player may do within one turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from solitaire.klondike.moves import DRAW
from solitaire.klondike.stuck import is_stuck
from solitaire.klondike.table import Table
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Turn
from solitaire.race.seat import STOP, UNDO, Action, Attempt, Seat, TurnProgress


def attempt_in_turn(seat: Seat, actions: Sequence[Action], turn: Turn) -> Attempt:
    so_far = seat.actions[turn.first :]
    depth = _depth(so_far)
    has_drawn = bool(so_far) and _was_a_draw(so_far[-1], seat.table)

    def allow(action: Action, before: Table) -> None:
        nonlocal depth, has_drawn
        if has_drawn and action != STOP:
            raise RefusedError("not_your_turn")
        if (depth := depth + _depth([action])) < 0:
            raise RefusedError("illegal_move", "undo reaches back only to the start of the turn")
        has_drawn |= action == DRAW and bool(before.stock)

    attempt = seat.attempt(actions, allow)
    reached = TurnProgress(
        actions=len(seat.actions) + len(actions),
        drew_in=turn.number if has_drawn else None,
        is_stuck=is_stuck(attempt.position.table),
    )
    return replace(attempt, progress=replace(attempt.progress, turn=reached))


def earliest_in_reach(seat: Seat, turn: Turn) -> Table:
    return seat.table_before(_depth(seat.actions[turn.first :]))


def _depth(actions: Sequence[Action]) -> int:
    return len(actions) - 2 * actions.count(UNDO)


def _was_a_draw(action: Action, after: Table) -> bool:
    """Turning the waste over draws nothing, and does not end a turn."""
    return action == DRAW and bool(after.waste)
