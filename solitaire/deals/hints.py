"""Winning lines for hint mode: from the deal's own line if possible, else from the worker."""

from functools import lru_cache
from itertools import accumulate

import msgspec
from celery import current_app
from django.conf import settings

from solitaire.deals.solver import solve_briefly
from solitaire.klondike.moves import Move, play
from solitaire.klondike.table import Table
from solitaire.race.room import ProvedDeal

SEARCH_TASK = "joinme.search_hint"
BUDGET_MS = 1500
# Every hint waits this long, and a longer wait saves only a tap or two.
SHORTEN_MS = 40


def stored_line(deal: ProvedDeal, table: Table) -> list[Move] | None:
    """The rest of the deal's line, if the table is on it."""
    played = _tables_on_line(deal).get(table)
    return None if played is None else deal.line.split()[played:]


def request_search(table: Table, reply_to: str, ticket: int) -> None:
    """Blocks on the broker. The answer goes to the channel `reply_to`."""
    current_app.send_task(
        SEARCH_TASK,
        [msgspec.to_builtins(table), reply_to, ticket],
        expires=settings.HINT_WAIT_SECONDS,
    )


def search(sent_table: object) -> tuple[str, list[Move]]:
    answer = solve_briefly(msgspec.convert(sent_table, Table), BUDGET_MS, SHORTEN_MS)
    return answer.verdict, list(answer.line)


@lru_cache(maxsize=128)
def _tables_on_line(deal: ProvedDeal) -> dict[Table, int]:
    tables = accumulate(deal.line.split(), play, initial=deal.table())
    return {table: played for played, table in enumerate(tables)}
