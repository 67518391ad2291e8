"""One seat's hint requests: one search in flight, and the newest request wins."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.conf import settings

from solitaire.deals import hints
from solitaire.klondike.table import Table
from solitaire.live import vitals
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.protocol import AskHint, Hint, HintVerdict
from solitaire.live.service import rooms
from solitaire.race.room import ProvedDeal

MOST_QUEUED = 200  # searches that no worker has taken; more only pile up while none is running


class HintDesk:
    def __init__(self, reply: Callable[[Hint], Awaitable[None]]) -> None:
        self._reply = reply
        self._waiting: tuple[AskHint, Table, Table | None] | None = None
        self._searches: asyncio.Task[None] | None = None

    async def ask(
        self, request: AskHint, deal: ProvedDeal, table: Table, earliest: Table | None
    ) -> None:
        """In a race in turns, `earliest` is as far back as undo reaches."""
        if (line := hints.stored_line(deal, table)) is not None:
            self._waiting = None
            await self._reply(Hint(request.race, request.count, "winnable", line))
            return
        self._waiting = request, table, earliest
        if not self._searches or self._searches.done():
            self._searches = asyncio.create_task(self._search_while_asked())

    def close(self) -> None:
        self._waiting = None
        if self._searches:
            self._searches.cancel()

    async def _search_while_asked(self) -> None:
        while self._waiting:
            (request, table, earliest), self._waiting = self._waiting, None
            verdict, line = await _search(table)
            if verdict == "unwinnable" and earliest:
                before = verdict if earliest == table else (await _search(earliest))[0]
                verdict = "lost" if before == "unwinnable" else verdict
            await self._reply(Hint(request.race, request.count, verdict, line))


async def _search(table: Table) -> tuple[HintVerdict, list[str]]:
    service = rooms()
    with suppress(TimeoutError, *REDIS_FAULTS), service.hub.expect_answer() as (ticket, answer):
        async with asyncio.timeout(settings.HINT_WAIT_SECONDS):
            if await vitals.queue_length(service.store.redis, "hints") < MOST_QUEUED:
                await asyncio.to_thread(hints.request_search, table, service.hub.channel, ticket)
                found = await answer
                return found["verdict"], found["line"]
    return "unavailable", []
