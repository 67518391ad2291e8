"""A process's one channel on the layer. Each room's news arrives once and is fanned out here."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, Protocol, TypedDict

from solitaire.live import bulletins
from solitaire.live.channel_layer import channel_layer, room_group
from solitaire.live.protocol import Close

logger = logging.getLogger(__name__)


class RoomEvent(TypedDict):
    """Sent to a room's group. `text` goes to browsers; the rest is for their consumers."""

    type: str
    code: str
    text: str
    version: int
    connections: dict[str, str | None]
    race: str | None
    racers: list[str]


class Follower(Protocol):
    """No method may wait for anything: every other room in the process would wait too."""

    is_tv: bool

    async def room_changed(self, event: RoomEvent) -> None: ...

    async def hear(self, bulletin: bulletins.Bulletin) -> None: ...

    async def hang_up(self, code: Close) -> None: ...


class Hub:
    def __init__(self) -> None:
        self.channel = ""
        self.followers: dict[str, set[Follower]] = {}
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._tickets = count()
        self._reader: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()

    async def follow(self, code: str, follower: Follower) -> None:
        async with self._changing:
            if not self._reader:
                self.channel = await channel_layer().new_channel()
                await channel_layer().group_add(bulletins.GROUP, self.channel)
                self._reader = asyncio.create_task(self._read(self.channel))
            self.followers.setdefault(code, set()).add(follower)
            await channel_layer().group_add(room_group(code), self.channel)

    async def unfollow(self, code: str, follower: Follower) -> None:
        async with self._changing:
            if follower in (followers := self.followers.get(code, set())):
                followers.remove(follower)
                if not followers:
                    del self.followers[code]
                    await channel_layer().group_discard(room_group(code), self.channel)

    def everyone(self) -> list[Follower]:
        return [follower for followers in self.followers.values() for follower in followers]

    @contextmanager
    def expect_answer(self) -> Iterator[tuple[int, asyncio.Future[Any]]]:
        """A ticket, and the message that comes to `channel` bearing it."""
        ticket = next(self._tickets)
        self._answers[ticket] = asyncio.get_running_loop().create_future()
        try:
            yield ticket, self._answers[ticket]
        finally:
            del self._answers[ticket]

    async def start_over(self) -> None:
        """For when Redis may have missed or lost something: all come back for a new snapshot."""
        async with self._changing:
            rooms, self.followers = self.followers, {}
            for follower in set().union(*rooms.values()):
                await follower.hang_up(Close.RECONNECT)
            await channel_layer().flush()
            if self._reader:
                self._reader.cancel()
                self._reader = None

    async def _read(self, channel: str) -> None:
        while channel == self.channel:
            message: Any = await channel_layer().receive(channel)
            try:
                await self._deliver(message)
            except Exception:
                logger.exception("Room %s: news went undelivered", message.get("code"))

    async def _deliver(self, message: Any) -> None:  # noqa: ANN401
        if message["type"] == "room.changed":
            for follower in tuple(self.followers.get(message["code"], ())):
                await follower.room_changed(message)
        elif message["type"] == "bulletin":
            bulletin = bulletins.read(message)
            for follower in self.everyone():
                await follower.hear(bulletin)
        elif (answer := self._answers.get(message["ticket"])) and not answer.done():
            answer.set_result(message)
