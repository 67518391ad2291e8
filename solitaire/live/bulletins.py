"""What moderators tell every web process. The door reads it from Redis, so that a socket never
waits on the database."""

import secrets
from collections.abc import Mapping
from datetime import datetime
from typing import Literal

import msgspec
from redis.asyncio import Redis

from solitaire.identity import Visitor
from solitaire.live.channel_layer import channel_layer

GROUP = "site"
NOTICE_SECONDS = 30 * 60
_NOTICE = "site:notice"
_NO_NEW_ROOMS = "site:no_new_rooms"


class Bulletin(msgspec.Struct, frozen=True):
    """It is for those who match every field that is not empty."""

    kind: Literal["notice", "ban"]
    text: str
    room: str = ""
    player: str = ""
    address: str = ""
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(4))

    def is_for(self, room: str, visitor: Visitor) -> bool:
        pairs = ((self.room, room), (self.player, visitor.player), (self.address, visitor.address))
        return all(wanted in ("", actual) for wanted, actual in pairs)


def read(message: Mapping[str, str]) -> Bulletin:
    return msgspec.json.decode(message["bulletin"], type=Bulletin)


class Bulletins:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def send(self, bulletin: Bulletin) -> None:
        message = {"type": "bulletin", "bulletin": msgspec.json.encode(bulletin)}
        await channel_layer().group_send(GROUP, message)

    async def post_notice(self, text: str) -> None:
        """It also greets those who connect in the next half hour."""
        notice = Bulletin("notice", text)
        await self._redis.set(_NOTICE, msgspec.json.encode(notice), ex=NOTICE_SECONDS)
        await self.send(notice)

    async def withdraw_notice(self) -> None:
        await self._redis.delete(_NOTICE)

    async def notice(self) -> Bulletin | None:
        encoded = await self._redis.get(_NOTICE)
        return msgspec.json.decode(encoded, type=Bulletin) if encoded else None

    async def allow_new_rooms(self, allowed: bool) -> None:
        await (self._redis.delete(_NO_NEW_ROOMS) if allowed else self._redis.set(_NO_NEW_ROOMS, 1))

    async def allows_new_rooms(self) -> bool:
        return not await self._redis.exists(_NO_NEW_ROOMS)

    async def bar(self, whom: str, text: str, until: datetime) -> None:
        """`whom` is a player's id or an address's hash."""
        await self._redis.set(f"ban:{whom}", text, exat=until)

    async def unbar(self, whom: str) -> None:
        await self._redis.delete(f"ban:{whom}")

    async def ban_on(self, visitor: Visitor) -> str | None:
        texts = await self._redis.mget(f"ban:{visitor.player}", f"ban:{visitor.address}")
        return next((str(text) for text in texts if text), None)
