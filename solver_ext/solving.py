"""From a position to a verdict and a line."""

import math
import time
from dataclasses import dataclass
from typing import Literal

from solver_ext import engine
from solver_ext.position import NUMBERS, Position, cards_home, check
from solver_ext.taps import to_taps

Verdict = Literal["winnable", "unwinnable", "unknown"]

# The table's hash picks among 2**32 slots of 8 bytes, so more could not be used.
_MOST_MB = 32 * 1024 - 1


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    line: tuple[str, ...]  # to all 52 home; empty unless winnable
    states: int
    ms: float  # CPU time


def solve(
    position: Position, *, budget_ms: float, shorten_ms: float = math.inf, memory_mb: int = 512
) -> Answer:
    """Decide a position, or answer `unknown` once the CPU time or the memory is spent.

    At most `shorten_ms` of the budget goes on shortening the first winning line.
    Raises `ValueError` for an impossible position or limit.
    """
    started = time.thread_time()
    for name, limit in (("budget_ms", budget_ms), ("shorten_ms", shorten_ms)):
        if not limit >= 0:
            raise ValueError(f"{name} must be 0 or more, not {limit!r}")
    if not memory_mb >= 1:
        raise ValueError(f"memory_mb must be 1 or more, not {memory_mb!r}")
    check(position)
    verdict, moves, states = engine.run(
        draw=position.draw,
        columns=[[NUMBERS[card] for card in column] for column in position.columns],
        hidden=position.hidden,
        talon=[NUMBERS[card] for card in (*position.waste, *position.stock)],
        turned=len(position.waste),
        home=[NUMBERS[card] for card in cards_home(position)],
        budget_ms=budget_ms - _ms_since(started),
        shorten_ms=shorten_ms,
        memory_bytes=int(min(memory_mb, _MOST_MB) * 2**20),
    )
    return Answer(verdict, to_taps(position, moves), states, _ms_since(started))


def _ms_since(started: float) -> float:
    return (time.thread_time() - started) * 1000
