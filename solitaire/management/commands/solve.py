"""`joinme solve`: one position a line in, one JSON object a line out."""

import codecs
import io
import json
import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError

from solitaire.deals.solver import solve
from solitaire.klondike.moves import IllegalMoveError
from solitaire.klondike.notation import NotationError, is_blank, read_position
from solitaire.klondike.table import DRAWS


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
        for number, text in enumerate(lines, 1):
            if is_blank(text):
                continue
            try:
                table = read_position(text, draw)
            except (NotationError, IllegalMoveError) as error:
                self.stderr.write(f"line {number}: {error}")
                all_good = False
                continue
            answer = solve(table, budget_ms, first=first)
            fields = {
                "verdict": answer.verdict,
                "line": " ".join(answer.line),
                "ms": round(answer.ms, 3),
            }
            self.stdout.write(json.dumps(fields))
            self.stdout.flush()
        return all_good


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
