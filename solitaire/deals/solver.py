"""The solver, with every line that it finds replayed through the rules."""

from django.conf import settings

import solver_ext
from solitaire.klondike.moves import replay
from solitaire.klondike.table import Table
from solver_ext import Answer as Answer
from solver_ext import Position


def solve(table: Table, budget_ms: float, *, first: bool = False) -> Answer:
    """Spends what the verdict leaves of the budget on a shorter line, unless `first` is set."""
    return solve_briefly(table, budget_ms, 0 if first else budget_ms)


def solve_briefly(table: Table, budget_ms: float, shorten_ms: float) -> Answer:
    """Allows the whole budget for the verdict, which is rarely slow, but a part for shortening."""
    answer = solver_ext.solve(
        position_of(table),
        budget_ms=budget_ms,
        shorten_ms=shorten_ms,
        memory_mb=settings.SOLVER_MEMORY_MB,
    )
    if answer.verdict == "winnable" and not replay(table, answer.line).is_won:
        raise RuntimeError(f"the solver's line does not win {table}")
    return answer


def position_of(table: Table) -> Position:
    return Position(
        draw=table.draw,
        columns=tuple(column.cards for column in table.columns),
        hidden=tuple(column.hidden for column in table.columns),
        waste=table.waste,
        stock=table.stock,
        home=table.home,
    )
