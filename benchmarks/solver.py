"""The solver against its targets and its recorded peers: `make bench-solver`."""

import json
import math
import os
import random
import resource
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor

import django

from solitaire.deals.solver import Answer, solve
from solitaire.klondike.cards import DECK
from solitaire.klondike.table import DRAWS, deal
from tests.solver.positions import Case, cases

Figures = dict[str, float | bool]

LONG_MS = 60_000
# Blake and Gent's share of draw-three deals that can be won, and its own 95% margin.
PUBLISHED_PERCENT = 81.945
PUBLISHED_MARGIN = 0.084


def deciding(draw: int) -> Figures:
    """Fresh deals, first line, 60 s each. Target: all decided in half the peer's time."""
    rows = cases(f"fresh{draw}")
    answers = _answers(rows, LONG_MS, first=True)
    ms, peer_ms = [answer.ms for answer in answers], [row.peer_ms for row in rows]
    return {
        "positions": len(rows),
        "decided": _decided(answers),
        "cpu_s": sum(ms) / 1000,
        "peer_cpu_s": sum(peer_ms) / 1000,
        "states": sum(answer.states for answer in answers),
        "peer_states": sum(row.peer_states for row in rows),
        **{f"p{percent}_ms": _percentile(ms, percent) for percent in (50, 90, 99, 100)},
        **{f"peer_p{percent}_ms": _percentile(peer_ms, percent) for percent in (50, 90, 99, 100)},
        **_taps(answers, [row.peer_taps for row in rows]),
        "target_met": _decided(answers) == len(rows) and sum(ms) <= 0.5 * sum(peer_ms),
    }


def brevity(draw: int) -> Figures:
    """Deals whose shortest line is known, 500 ms each. Target: 1.10 times the peer's taps."""
    rows = [row for row in cases(f"fresh{draw}") if row.shortest_taps]
    answers = _answers(rows, 500)
    taps = _taps(answers, [row.shortest_taps for row in rows])
    return {
        "positions": len(rows),
        "decided": _decided(answers),
        "cpu_s": sum(answer.ms for answer in answers) / 1000,
        **taps,
        "target_met": _decided(answers) == len(rows) and taps["taps_ratio"] <= 1.1,
    }


def hints(draw: int) -> Figures:
    """Mid-game, 100 ms each. Target: 99% decided, none over 120 ms, 0.75 times the peer's taps."""
    rows = cases(f"midgame{draw}")
    answers = _answers(rows, 100)
    ms = [answer.ms for answer in answers]
    taps = _taps(answers, [row.peer_taps for row in rows])
    enough = _decided(answers) >= 0.99 * len(rows)
    return {
        "positions": len(rows),
        "decided": _decided(answers),
        "states": sum(answer.states for answer in answers),
        "peer_states": sum(row.peer_states for row in rows),
        "p100_ms": max(ms),
        **taps,
        "target_met": enough and max(ms) <= 120 and taps["taps_ratio"] <= 0.75,
    }


def shuffles(draw: int, count: int, seed: int) -> Figures:
    """New random deals. Target: the pool takes 99% of wins; draw three's share is as published."""
    # These need Django's models, which only the measuring process loads.
    from solitaire.deals import difficulty, pool

    rng = random.Random(f"{seed}:{draw}")
    verdicts: Counter[str] = Counter()
    grades: Counter[str] = Counter()
    ms = []
    for _ in range(count):
        table = deal(rng.sample(DECK, len(DECK)), draw)
        answer = solve(table, LONG_MS, first=True)
        verdicts[answer.verdict] += 1
        ms.append(answer.ms)
        if answer.verdict == "winnable" and answer.ms <= pool.BUDGET_MS:
            grades[difficulty.grade(table)] += 1
    most_wins = count - verdicts["unwinnable"]
    least, most = 100 * verdicts["winnable"] / count, 100 * most_wins / count
    margin = 1.96 * math.sqrt(least * (100 - least) / count)
    error = max(abs(least - PUBLISHED_PERCENT), abs(most - PUBLISHED_PERCENT))
    agrees = draw == 1 or error <= math.hypot(margin, PUBLISHED_MARGIN)
    return {
        "positions": count,
        "decided": count - verdicts["unknown"],
        "cpu_s": sum(ms) / 1000,
        "p100_ms": max(ms),
        "winnable_percent_least": least,
        "winnable_percent_most": most,
        "margin_95_percent": margin,
        "pooled_percent_of_wins": 100 * grades.total() / max(most_wins, 1),
        **{grade: grades[grade] for grade in ("easy", "medium", "hard")},
        "target_met": agrees and grades.total() >= 0.99 * most_wins,
    }


def _answers(rows: Sequence[Case], budget_ms: float, *, first: bool = False) -> list[Answer]:
    """`solve` replays every line, so only the verdicts are left to check."""
    answers = [solve(row.table, budget_ms, first=first) for row in rows]
    for row, answer in zip(rows, answers, strict=True):
        if answer.verdict not in (row.verdict, "unknown"):
            raise RuntimeError(f"{row.text} is {row.verdict}, not {answer.verdict}")
    return answers


def _decided(answers: Sequence[Answer]) -> int:
    return sum(answer.verdict != "unknown" for answer in answers)


def _taps(answers: Sequence[Answer], peer_taps: Sequence[int]) -> Figures:
    """Over the positions where both have a line."""
    ours = [len(answer.line) for answer in answers if answer.line]
    theirs = [taps for answer, taps in zip(answers, peer_taps, strict=True) if answer.line]
    return {
        "mean_taps": sum(ours) / len(ours),
        "peer_mean_taps": sum(theirs) / len(theirs),
        "taps_ratio": sum(ours) / sum(theirs),
    }


def _percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _measure(part: Callable[..., Figures], *arguments: int) -> Figures:
    django.setup()
    figures = part(*arguments)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures["peak_mb"] = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return {name: round(x, 3) if isinstance(x, float) else x for name, x in figures.items()}


def _print_table(part: Callable[..., Figures], by_draw: Sequence[Figures]) -> None:
    print(f"{part.__doc__}\n{'':24}{'draw one':>14}{'peer':>14}{'draw three':>14}{'peer':>14}")
    for name in by_draw[0]:
        if not name.startswith("peer_"):
            cells = (figures.get(key) for figures in by_draw for key in (name, f"peer_{name}"))
            print(f"{name:24}" + "".join(f"{_cell(cell):>14}" for cell in cells))
    print(flush=True)


def _cell(value: float | None) -> str:
    if isinstance(value, bool):
        return "yes" if value else "NO"
    return "" if value is None else f"{value:,}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--shuffles", type=int, metavar="N", help="decide N new deals instead")
    parser.add_argument("--seed", type=int, default=0, help="of those deals")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "joinme.settings")
    parts: list[Callable[..., Figures]] = [deciding, brevity, hints]
    extra = []
    if options.shuffles:
        parts, extra = [shuffles], [options.shuffles, options.seed]
    else:
        print(
            "The peer is lonelybot, or Klondike-Solver for the shortest lines. Its times were\n"
            "recorded in another run on a like machine. Only counts of states repeat exactly.\n"
        )
    report = {}
    # A new process for each measurement, so that each has its own peak memory.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as processes:
        for part in parts:
            by_draw = [processes.submit(_measure, part, draw, *extra).result() for draw in DRAWS]
            _print_table(part, by_draw)
            report[part.__name__] = {f"draw{n}": x for n, x in zip(DRAWS, by_draw, strict=True)}
    print(json.dumps(report))


if __name__ == "__main__":
    main()
