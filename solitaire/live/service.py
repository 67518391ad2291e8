"""The room service: players, timers and pages all change a room through it."""

import asyncio
import logging
import secrets
from functools import cache, partial
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from django.conf import settings

from solitaire.deals import pool
from solitaire.live import protocol, vitals
from solitaire.live.agenda import Agenda, Link
from solitaire.live.bulletins import Bulletins
from solitaire.live.door import Door
from solitaire.live.hub import Hub, RoomEvent
from solitaire.live.jobs import Jobs
from solitaire.live.store import Store, Stored
from solitaire.race import commands, racing
from solitaire.race.codes import new_code
from solitaire.race.commands import Command, Context
from solitaire.race.record import RaceRecord, record_race
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room
from solitaire.race.step import next_deadline, step
from solitaire.race.summary import summarise
from solitaire.records import attempts

logger = logging.getLogger(__name__)

_COMMIT_TRIES = 50


class RoomService:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.agenda = Agenda(store.scripts)
        self.bulletins = Bulletins(store.redis)
        self.door = Door(store, self.bulletins)
        self.hub = Hub()
        self.jobs = Jobs()
        self.open_links: set[Link] = set()
        # Spares this process's own commands from losing commits to each other.
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, player: str, join: commands.Join) -> str:
        now = await self.store.now()
        for _ in range(_COMMIT_TRIES):
            empty = Room(new_code(secrets.SystemRandom()), vacant_since=now)
            context = Context(now, {}, by=player)
            # Version 0 commits only if no room has the code.
            if await self._commit(Stored(empty, now, 0, 0, {}, {}), step(empty, join, context)):
                return empty.code
        raise RefusedError("busy")

    async def apply(self, code: str, command: Command, by: str = "", connection: str = "") -> Room:
        async with self._turns.setdefault(code, asyncio.Lock()):
            room = await self._step(code, command, by, connection)
        if racing.needs_deal(room) and isinstance(command, commands.Deal | commands.Tick):
            self.jobs.start(f"Room {code}: dealing", partial(self._deal, room))
        return room

    async def apply_from(self, link: Link, command: Command) -> Room:
        return await self.apply(link.code, command, link.player, link.connection)

    async def change_code(self, room: str) -> None:
        for _ in range(_COMMIT_TRIES):
            if await self.store.reserve_alias(code := new_code(secrets.SystemRandom()), room):
                await self.apply(room, commands.CodeChanged(code))
                return
        raise RefusedError("busy")

    async def connect(self, link: Link, command: commands.Connect) -> None:
        # Presence first: if this process then dies, its lapse marks the seat away.
        self.open_links.add(link)
        await self.agenda.renew_presence([link])
        await self.apply_from(link, command)

    async def disconnect(self, link: Link) -> None:
        self.open_links.discard(link)
        try:
            await self.apply_from(link, commands.Disconnect())
        except RefusedError as refusal:
            if refusal.code != "unknown_room":
                raise
        await self.agenda.forget_presence(link)

    async def top_up_pool(self) -> None:
        # With the worker down, requests would otherwise pile up.
        if not await vitals.queue_length(self.store.redis, "pool"):
            await asyncio.to_thread(pool.CHAIN.start)

    async def _step(self, code: str, command: Command, by: str, connection: str) -> Room:
        for _ in range(_COMMIT_TRIES):
            stored = await self.store.load(code)
            room = step(stored.room, command, Context(stored.now, stored.progress, by, connection))
            # A tick is always published: seats and bots move while the room stays the same.
            if room == stored.room and not isinstance(command, commands.Tick):
                return room
            if await self._commit(stored, room):
                return room
        raise RefusedError("busy")

    async def _commit(self, before: Stored, room: Room) -> bool:
        progress = before.progress if room.race_id == before.room.race_id else {}
        context = Context(before.now, progress)
        deadline = next_deadline(room, context, settings.SUMMARY_INTERVAL_MS)
        version = before.version + 1
        event = RoomEvent(
            type="room.changed",
            code=room.code,
            text=protocol.encode(protocol.RoomChanged(summarise(room, version, context))),
            version=version,
            connections={person.id: person.connection for person in room.people},
            race=room.race_id,
            racers=[racer.id for racer in room.race.racers] if room.race else [],
        )
        record = await self._record(before, room)
        if not await self.store.commit(before, room, deadline, record, event):
            return False
        _log_change(before, room)
        return True

    async def _record(self, before: Stored, room: Room) -> RaceRecord | None:
        """The record of a race that this commit ends. It is queued for SQL in the same commit."""
        if not (before.room.running_race and room.race and room.race.ending):
            return None
        people = [racer.id for racer in room.race.racers if racer.is_person]
        return record_race(room.code, room.race, (await self.store.load(room.code, people)).logs)

    async def _deal(self, room: Room) -> None:
        """With no deal to be had, the room's deadline brings it back here."""
        if dealt := await _next_deal(room):
            try:
                await self.apply(room.code, dealt)
            except RefusedError as refusal:
                logger.info("Room %s: a deal went unused: %s", room.code, refusal.code)
        await self.top_up_pool()


async def _next_deal(room: Room) -> commands.Dealt | None:
    if booking := room.booking:
        claim = database_sync_to_async(attempts.claim)
        is_first = await claim(room.people[0].id, booking.deal.id, booking.race_id, room.code)
        return commands.Dealt(booking.race_id, booking.deal, met_before=not is_first)
    replay = racing.deal_to_replay(room)
    if deal := replay or await database_sync_to_async(pool.take)(
        room.settings.draw, room.settings.difficulty
    ):
        return commands.Dealt(secrets.token_hex(8), deal, replay is not None)
    return None


def _log_change(before: Stored, room: Room) -> None:
    race = room.race
    if not before.version:
        logger.info("Room %s: opened", room.code)
    if race and race.id != before.room.race_id:
        logger.info("Room %s: race %s dealt to %d", room.code, race.id, len(race.racers))
    if race and race.ending and before.room.running_race:
        logger.info("Room %s: race %s ended: %s", room.code, race.id, race.ending.reason)
    if room.new_code != before.room.new_code:
        logger.info("Room %s: its code was changed", room.code)
    if room.phase == "closed" != before.room.phase:
        logger.info("Room %s: closed", room.code)


@cache
def rooms() -> RoomService:
    """This process's service. Its connections belong to the server's one event loop."""
    return RoomService(Store(settings.REDIS_URL))
