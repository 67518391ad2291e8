"""`joinme solve`: one position a line in, one JSON object a line out."""

import codecs
import io
import json
import math
import os
import sys
import threading
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError

from solitaire.deals.solver import Answer, solve
from solitaire.klondike.moves import IllegalMoveError
from solitaire.klondike.notation import NotationError, is_blank, read_position
from solitaire.klondike.table import DRAWS

_ERASE_TO_END = "\x1b[K"


class Command(BaseCommand):
    help = "Say whether Klondike positions can be won, and how. Needs no server."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")
        parser.add_argument("--draw", type=int, choices=DRAWS, required=True)
        parser.add_argument(
            "--budget-ms",
            type=_milliseconds,
            default=1000,
            help="CPU time for each position (default: 1000)",
        )
        parser.add_argument("--first", action="store_true", help="do not shorten the first line")

    def handle(self, *args: str, **options: Any) -> None:  # noqa: ANN401
        try:
            with _open_text(options["file"]) as lines:
                all_good = self._answer(
                    lines, options["draw"], options["budget_ms"], options["first"]
                )
        except KeyboardInterrupt:
            raise SystemExit(130) from None
        except BrokenPipeError:
            # Python flushes standard output on exit, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise SystemExit(141) from None
        if not all_good:
            raise SystemExit(1)

    def _answer(self, lines: io.TextIOWrapper, draw: int, budget_ms: float, first: bool) -> bool:
        all_good = True
        # Progress would get in the way of someone who is typing the positions.
        progress = _Progress(shown=sys.stderr.isatty() and not lines.isatty())
        for number, text in enumerate(lines, 1):
            if is_blank(text):
                continue
            try:
                table = read_position(text, draw)
            except (NotationError, IllegalMoveError) as error:
                self.stderr.write(f"line {number}: {error}")
                all_good = False
                continue
            with progress.solving(number):
                answer = _interruptibly(partial(solve, table, budget_ms, first=first))
            progress.verdicts[answer.verdict] += 1
            fields = {
                "verdict": answer.verdict,
                "line": " ".join(answer.line),
                "ms": round(answer.ms, 3),
            }
            self.stdout.write(json.dumps(fields))
            self.stdout.flush()
        return all_good


class _Progress:
    """A status line on standard error, which is wiped before anything else is written."""

    def __init__(self, *, shown: bool) -> None:
        self.verdicts: Counter[str] = Counter()
        self._shown = shown

    @contextmanager
    def solving(self, number: int) -> Iterator[None]:
        counts = (f"{count} {verdict}" for verdict, count in self.verdicts.items())
        try:
            self._show(", ".join([f"Solving line {number}", *counts]))
            yield
        finally:
            self._show("")

    def _show(self, text: str) -> None:
        if self._shown:
            print(f"\r{text}{_ERASE_TO_END}", end="", file=sys.stderr, flush=True)


def _interruptibly(work: Callable[[], Answer]) -> Answer:
    """Python hears Ctrl-C only between its own steps, and a search is one step. So it waits."""
    answer: Future[Answer] = Future()

    def run() -> None:
        try:
            answer.set_result(work())
        except Exception as error:
            answer.set_exception(error)

    # Unlike an executor's thread, a daemon is not waited for on the way out.
    threading.Thread(target=run, daemon=True).start()
    return answer.result()


def _milliseconds(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number of milliseconds above 0")


def _open_text(name: str) -> io.TextIOWrapper:
    try:
        raw = cast(io.BufferedReader, sys.stdin.buffer) if name == "-" else Path(name).open("rb")  # noqa: SIM115
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    # Windows saves "Unicode" text as UTF-16.
    is_utf16 = raw.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return io.TextIOWrapper(raw, encoding="utf-16" if is_utf16 else "utf-8-sig", errors="replace")
