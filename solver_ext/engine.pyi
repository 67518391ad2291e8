from collections.abc import Sequence
from typing import Literal

def run(
    *,
    draw: int,
    columns: Sequence[Sequence[int]],
    hidden: Sequence[int],
    talon: Sequence[int],
    turned: int,
    home: Sequence[int],
    budget_ms: float,
    shorten_ms: float,
    memory_bytes: int,
) -> tuple[Literal["winnable", "unwinnable", "unknown"], list[tuple[int, bool]], int]:
    """The verdict, the winning abstract line if any, and the number of states visited."""
