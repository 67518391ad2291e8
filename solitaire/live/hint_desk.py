"""One seat's hint requests: one search in flight, and the newest request wins."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypedDict

from django.conf import settings
from kombu.exceptions import OperationalError

from solitaire.deals import hints
from solitaire.klondike.table import Table
from solitaire.live.protocol import AskHint, Hint, HintVerdict
from solitaire.race.room import ProvedDeal


class HintFound(TypedDict):
    """The worker's answer, on the consumer's channel."""

    ticket: int
    verdict: HintVerdict
    line: list[str]


class HintDesk:
    def __init__(self, channel: str, reply: Callable[[Hint], Awaitable[None]]) -> None:
        self._channel = channel
        self._reply = reply
        self._waiting: tuple[AskHint, Table] | None = None
        self._searches: asyncio.Task[None] | None = None
        self._ticket = 0
        self._answers: asyncio.Queue[HintFound] = asyncio.Queue()

    async def ask(self, request: AskHint, deal: ProvedDeal, table: Table) -> None:
        if (line := hints.stored_line(deal, table)) is not None:
            self._waiting = None
            await self._reply(Hint(request.race, request.count, "winnable", line))
            return
        self._waiting = request, table
        if not self._searches or self._searches.done():
            self._searches = asyncio.create_task(self._search_while_asked())

    def deliver(self, found: HintFound) -> None:
        self._answers.put_nowait(found)

    def close(self) -> None:
        self._waiting = None
        if self._searches:
            self._searches.cancel()

    async def _search_while_asked(self) -> None:
        while self._waiting:
            (request, table), self._waiting = self._waiting, None
            found = await self._search(table)
            await self._reply(Hint(request.race, request.count, found["verdict"], found["line"]))

    async def _search(self, table: Table) -> HintFound:
        self._ticket += 1
        try:
            async with asyncio.timeout(settings.HINT_WAIT_SECONDS):
                await asyncio.to_thread(hints.request_search, table, self._channel, self._ticket)
                while (found := await self._answers.get())["ticket"] != self._ticket:
                    pass  # the answer to a search that was given up on
                return found
        except (TimeoutError, OperationalError):
            return HintFound(ticket=self._ticket, verdict="unavailable", line=[])
