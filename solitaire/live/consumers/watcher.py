"""A socket that follows a room. On its own, it is the TV's."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

from solitaire import identity
from solitaire.live import protocol, vitals
from solitaire.live.bulletins import Bulletin
from solitaire.live.hub import RoomEvent
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.pace import Pace
from solitaire.live.protocol import Close, Incoming, Outgoing
from solitaire.live.service import rooms
from solitaire.live.store import Stored
from solitaire.race.commands import Context
from solitaire.race.refusals import RefusedError
from solitaire.race.seating import require_open
from solitaire.race.summary import RoomSummary, summarise

logger = logging.getLogger(__name__)

# After these the socket has no room, or no seat in it.
FINAL_REFUSALS = frozenset(
    {"unknown_room", "room_closed", "not_seated", "removed", "replaced", "banned"}
)


class WatcherConsumer(AsyncWebsocketConsumer):
    code = ""
    version = 0  # of the newest summary sent
    is_open = False
    is_tv = True
    is_banned = False
    visitor: identity.Visitor

    def __init__(self) -> None:
        super().__init__()
        self._turn = asyncio.Lock()  # held while a message is handled or a snapshot made
        self._awaits_snapshot = True  # a summary sent meanwhile could be overtaken by it
        self._unsent: RoomEvent | None = None
        # Commands and refusals cost far more than moves, so they have a lower limit.
        self._fuss = Pace(per_second=10, burst=100)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:  # noqa: ANN401
        # Channels' own loop gives each socket a channel and each message a task. Here the
        # room's news comes through the process's hub.
        self.scope, self.base_send = scope, send
        try:
            with suppress(StopConsumer):
                while True:
                    await self.dispatch(await receive())
        finally:  # Channels does not call `disconnect` after a handler raises
            self.is_open = False
            with suppress(*REDIS_FAULTS):  # the seat's presence then lapses by itself
                await self.release()

    async def dispatch(self, message: Mapping[str, Any]) -> None:
        # Channels' own hops to the one sync thread first, where a slow query stalls every room.
        async with self._turn:
            await self._attempt(getattr(self, get_handler_name(dict(message)))(message))

    async def connect(self) -> None:
        if not _is_same_origin(dict(self.scope["headers"])):
            await self.close()
            return
        code = self.scope["url_route"]["kwargs"]["code"].upper()
        await self.accept()
        self.is_open = True
        self.visitor = visitor = identity.socket_visitor(self.scope)
        await rooms().door.count_connect(visitor)
        self.code = (await rooms().door.find_room(code, visitor)).code
        await rooms().hub.follow(self.code, self)
        await self.arrive(visitor)
        await self.send_snapshot()
        if notice := await rooms().bulletins.notice():
            await self.hear(notice)

    async def arrive(self, visitor: identity.Visitor) -> None:
        """Whatever must come before the first snapshot."""
        followers = rooms().hub.followers.get(self.code, ())
        if sum(other.is_tv for other in followers) > settings.MAX_TVS_PER_ROOM:
            raise RefusedError("too_many_tvs")

    async def release(self) -> None:
        await rooms().hub.unfollow(self.code, self)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.is_open:
            return
        message = protocol.decode(text_data)
        try:
            if isinstance(message, protocol.Ping):
                await self._answer_ping()
            else:
                await self.obey(message)
        except RefusedError as refusal:
            await self.refuse(refusal, about=protocol.type_of(message))

    async def obey(self, message: Incoming) -> None:
        raise RefusedError("watch_only")

    async def room_changed(self, event: RoomEvent) -> None:
        if self._awaits_snapshot or self.needs_snapshot(event):
            # Summaries are whole, so only the newest need wait.
            if not self._unsent or event["version"] > self._unsent["version"]:
                self._unsent = event
            rooms().jobs.start(f"Room {self.code}: updating socket {id(self)}", self._catch_up)
        else:
            await self._pass_on(event)

    async def hear(self, bulletin: Bulletin) -> None:
        if not bulletin.is_for(self.code, self.visitor):
            return
        if bulletin.kind == "notice":
            await self.reply(protocol.Notice(bulletin.id, bulletin.text))
        else:
            self.is_banned = True
            await self.refuse(RefusedError("banned", instead=bulletin.text))

    def needs_snapshot(self, event: RoomEvent) -> bool:
        return not event["connections"]  # an empty room may be a closed one

    async def send_snapshot(self) -> None:
        self._awaits_snapshot = True
        try:
            if snapshot := await self.snapshot():
                await self.reply(snapshot)
        finally:
            self._awaits_snapshot = False

    async def snapshot(self) -> protocol.Snapshot | None:
        stored = await rooms().store.load(self.code)
        return protocol.Snapshot(you=None, room=self.summary(stored), seat=None)

    def summary(self, stored: Stored) -> RoomSummary:
        require_open(stored.room)
        self.version = stored.version
        return summarise(stored.room, stored.version, Context(stored.now, stored.progress))

    async def reply(self, message: Outgoing) -> None:
        if self.is_open:
            await self.send(protocol.encode(message))

    async def refuse(self, refusal: RefusedError, about: str | None = None) -> None:
        vitals.refusals[refusal.code] += 1
        await self.reply(protocol.Error(refusal.code, refusal.message, about))
        if refusal.code in FINAL_REFUSALS:
            await self.hang_up(Close.REFUSED)
        elif not self.version:
            await self.hang_up(Close.RECONNECT)  # it never got its first snapshot
        else:
            await self.charge()

    async def charge(self, cost: float = 1) -> None:
        """Hangs up on a socket that keeps making the server work."""
        if not self._fuss.allows(cost) and self.is_open:
            logger.warning("Room %s: cut off a socket for flooding", self.code)
            vitals.cut_off["flooding"] += 1
            refusal = RefusedError("too_fast")
            await self.reply(protocol.Error(refusal.code, refusal.message))
            await self.hang_up(Close.FLOOD)

    async def hang_up(self, code: Close) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(code.value)

    async def _attempt(self, work: Awaitable[None]) -> None:
        try:
            await work
        except RefusedError as refusal:
            await self.refuse(refusal)
        except REDIS_FAULTS:
            # What was sent may or may not be stored. The next snapshot will tell.
            await self.hang_up(Close.RECONNECT)

    async def _catch_up(self) -> None:
        async with self._turn:
            while event := self._unsent:
                self._unsent = None
                if not self.needs_snapshot(event):
                    await self._pass_on(event)
                elif self._is_news(event):
                    await self._attempt(self.send_snapshot())

    async def _pass_on(self, event: RoomEvent) -> None:
        if self._is_news(event):
            self.version = event["version"]
            await self.send(event["text"])

    def _is_news(self, event: RoomEvent) -> bool:
        return self.is_open and event["version"] > self.version

    async def _answer_ping(self) -> None:
        # The layer drops messages silently; this catches a last summary that was lost.
        if await rooms().store.version(self.code) != self.version:
            await self.send_snapshot()
        await self.reply(protocol.Pong(self.version))


def _is_same_origin(headers: Mapping[bytes, bytes]) -> bool:
    """Browsers always send an origin. A program that sends none has no cookie but its own."""
    if b"origin" not in headers:
        return True
    try:
        origin = urlsplit(headers[b"origin"].lower()).netloc
    except ValueError:
        return False
    return bool(origin) and origin == headers.get(b"host", b"").lower()
