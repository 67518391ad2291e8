"""The loop that each web process runs: whatever is due, in any room, goes to whoever claims it."""

import asyncio
import logging
from collections.abc import Coroutine

from channels.db import database_sync_to_async
from redis import RedisError

from solitaire.live.service import RoomService
from solitaire.live.store import PRESENCE_MS
from solitaire.race.commands import Tick
from solitaire.race.refusals import RefusedError
from solitaire.results import save_race

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.05
RENEW_SECONDS = PRESENCE_MS / 4000


class Timers:
    def __init__(self, service: RoomService) -> None:
        self._service = service
        self._jobs: set[asyncio.Task[None]] = set()
        # A flag, since a cancellation can be swallowed inside a Redis call on Python 3.11.
        self.running = True

    async def run(self) -> None:
        clock, renew_at = asyncio.get_running_loop().time, 0.0
        while self.running:
            try:
                if clock() >= renew_at:
                    await self._service.store.renew_presence(self._service.open_links)
                    renew_at = clock() + RENEW_SECONDS
                await self._start_due_jobs()
            except (RedisError, OSError) as error:
                logger.warning("Redis does not answer: %s", error)
                await asyncio.sleep(1)
            await asyncio.sleep(POLL_SECONDS)

    async def _start_due_jobs(self) -> None:
        due = await self._service.store.claim_due()
        for code in due.rooms:
            self._start(self._tick(code), f"Room {code}: tick")
        for link in due.lapsed:
            self._start(self._service.disconnect(link), f"Room {link.code}: lapsed seat")
        for race_id in due.races:
            self._start(self._save(race_id), f"Race {race_id}: saving")

    def _start(self, job: Coroutine[None, None, None], label: str) -> None:
        """Jobs run side by side, so a slow database holds up no room."""
        task = asyncio.create_task(job, name=label)
        self._jobs.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._jobs.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("%s failed and will be tried again", task.get_name(), exc_info=error)

    async def _tick(self, code: str) -> None:
        try:
            await self._service.apply(code, Tick())
        except RefusedError as refusal:
            if refusal.code != "unknown_room":
                raise
            await self._service.store.forget_deadline(code)

    async def _save(self, race_id: str) -> None:
        if record := await self._service.store.unsaved_race(race_id):
            await database_sync_to_async(save_race)(record)
        await self._service.store.forget_race(race_id)
