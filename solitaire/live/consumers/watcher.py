"""A socket that follows a room. On its own, it is the TV's."""

import logging
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from redis import RedisError

from solitaire.live import protocol
from solitaire.live.channel_layer import channel_layer, room_group
from solitaire.live.protocol import Close, Incoming, Outgoing
from solitaire.live.service import RoomEvent, rooms
from solitaire.live.store import Stored
from solitaire.race.commands import Context
from solitaire.race.refusals import RefusedError
from solitaire.race.summary import RoomSummary, summarise

logger = logging.getLogger(__name__)

# After these the socket has no room, or no seat in it.
FINAL_REFUSALS = frozenset({"unknown_room", "room_closed", "not_seated", "removed", "replaced"})


class WatcherConsumer(AsyncWebsocketConsumer):
    code = ""
    version = 0  # of the newest summary sent
    is_open = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:  # noqa: ANN401
        # Channels does not call `disconnect` after a handler raises.
        try:
            await super().__call__(scope, receive, send)
        finally:
            try:
                await self.release()
            except (RedisError, OSError) as error:
                logger.warning("Room %s: a socket's seat is left to lapse: %s", self.code, error)

    async def dispatch(self, message: Mapping[str, Any]) -> None:
        # Channels' own hops to the one sync thread first, where a slow query stalls every room.
        try:
            await getattr(self, get_handler_name(dict(message)))(message)
        except RefusedError as refusal:
            await self.refuse(refusal)
        except (RedisError, OSError) as error:
            logger.warning("Room %s: Redis does not answer: %s", self.code, error)
            await self.hang_up(Close.RECONNECT)

    async def connect(self) -> None:
        if not _is_same_origin(dict(self.scope["headers"])):
            await self.close()
            return
        self.code = self.scope["url_route"]["kwargs"]["code"].upper()
        await self.accept()
        self.is_open = True
        await channel_layer().group_add(room_group(self.code), self.channel_name)
        await self.arrive()
        await self.send_snapshot()

    async def arrive(self) -> None:
        """Whatever must come before the first snapshot."""

    async def release(self) -> None:
        if self.code:
            await channel_layer().group_discard(room_group(self.code), self.channel_name)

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
        if self.is_open and event["version"] > self.version:
            await self.pass_on(event)

    async def pass_on(self, event: RoomEvent) -> None:
        if not event["connections"]:
            await self.send_snapshot()  # an empty room may be a closed one
            return
        self.version = event["version"]
        await self.send(event["text"])

    async def send_snapshot(self) -> None:
        stored = await rooms().store.load(self.code)
        await self.reply(protocol.Snapshot(you=None, room=self.summary(stored), seat=None))

    def summary(self, stored: Stored) -> RoomSummary:
        if stored.room.phase == "closed":
            raise RefusedError("room_closed")
        self.version = stored.version
        return summarise(stored.room, stored.version, Context(stored.now, stored.progress))

    async def reply(self, message: Outgoing) -> None:
        if self.is_open:
            await self.send(protocol.encode(message))

    async def refuse(self, refusal: RefusedError, about: str | None = None) -> None:
        await self.reply(protocol.Error(refusal.code, refusal.message, about))
        if refusal.code in FINAL_REFUSALS:
            await self.hang_up(Close.REFUSED)
        elif not self.version:
            await self.hang_up(Close.RECONNECT)  # it never got its first snapshot

    async def hang_up(self, code: Close) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(code.value)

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
