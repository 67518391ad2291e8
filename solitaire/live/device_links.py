"""Links that sign another device in: good once, and briefly.

Redis has the player's secret only masked by the link's token, and the token only as a hash.
"""

import hashlib
import secrets
from typing import NamedTuple

from redis.asyncio import Redis

from solitaire import identity

MINUTES_GOOD = 10
_SECONDS_REMEMBERED = 7 * 24 * 3600  # for how long a dead link can still say how it died


class Found(NamedTuple):
    state: str  # "good", "used", "expired" or "unknown"
    secret: str = ""


async def make(redis: Redis, secret: str) -> str:
    token = secrets.token_urlsafe(16)
    key = _key(token)
    await redis.set(f"{key}:then", "expired", ex=_SECONDS_REMEMBERED)
    await redis.set(key, _mask(secret.encode(), token).hex(), ex=MINUTES_GOOD * 60)
    return token


async def look_up(redis: Redis, token: str, *, spend: bool) -> Found:
    key = _key(token)
    if masked := await (redis.getdel(key) if spend else redis.get(key)):
        if spend:
            await redis.set(f"{key}:then", "used", ex=_SECONDS_REMEMBERED)
        return Found("good", _mask(bytes.fromhex(str(masked)), token).decode())
    return Found(str(await redis.get(f"{key}:then") or "unknown"))


def _key(token: str) -> str:
    return f"device:{identity.digest(token)}"


def _mask(text: bytes, token: str) -> bytes:
    """Undoes itself. A token masks one secret, once."""
    pad = hashlib.shake_256(f"mask {token}".encode()).digest(len(text))
    return bytes(one ^ other for one, other in zip(text, pad, strict=True))
