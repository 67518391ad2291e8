from typing import Literal

from solver_ext.position import Layout

def solve(
    layout: Layout, *, budget_ms: float, shorten_ms: float, memory_bytes: int, rules: int
) -> tuple[Literal["winnable", "unwinnable", "unknown"], list[tuple[int, bool]], int]:
    """The verdict, the winning abstract line if any, and the states that the verdict took."""

def novice_wins(layout: Layout, *, games: int, seed: int) -> int: ...
