"""The solver, with every line that it finds replayed through the rules."""

from django.conf import settings

import solver_ext
from solitaire.klondike.moves import replay
from solitaire.klondike.table import Table
from solver_ext import Answer


def solve(table: Table, budget_ms: float, *, first: bool = False) -> Answer:
    position = solver_ext.Position(
        draw=table.draw,
        columns=tuple(column.cards for column in table.columns),
        hidden=tuple(column.hidden for column in table.columns),
        waste=table.waste,
        stock=table.stock,
        home=table.home,
    )
    answer = solver_ext.solve(
        position, budget_ms=budget_ms, first=first, memory_mb=settings.SOLVER_MEMORY_MB
    )
    if answer.verdict == "winnable" and not replay(table, answer.line).is_won:
        raise RuntimeError(f"the solver's line does not win {table}")
    return answer


def solve_briefly(table: Table, decide_ms: float, shorten_ms: float) -> Answer:
    """Allows long for the verdict, which is rarely slow, and little for a shorter line."""
    found = solve(table, decide_ms, first=True)
    if found.verdict != "winnable":
        return found
    shortened = solve(table, shorten_ms)
    is_better = shortened.verdict == "winnable" and len(shortened.line) < len(found.line)
    return shortened if is_better else found
