"""What comes due, on the whole site: rooms' deadlines, sockets' lapses and races to save."""

from collections.abc import Collection
from typing import NamedTuple

import msgspec

from solitaire.live import directory
from solitaire.live.scripts import Scripts
from solitaire.race.record import RECORD_FORMAT, RaceRecord

DEADLINES = "rooms:deadlines"
PRESENCE = "rooms:presence"
RESULTS_DUE = "results:due"
RESULTS = "results:unsaved"

LEASE_MS = 3000
PRESENCE_MS = 12_000
_CLAIM_BATCH = 100


class Link(NamedTuple):
    """One socket's claim to one seat."""

    code: str
    player: str
    connection: str


class Census(NamedTuple):
    rooms: int
    seats: int
    unsaved_races: int


class Due(NamedTuple):
    rooms: list[str]
    lapsed: list[Link]
    races: list[str]


class Agenda:
    def __init__(self, scripts: Scripts) -> None:
        self._redis = scripts.redis
        self._run = scripts.run

    async def claim_due(self) -> Due:
        rooms, lapsed, races = await self._run(
            "claim", [DEADLINES, PRESENCE, RESULTS_DUE], [LEASE_MS, _CLAIM_BATCH]
        )
        return Due(rooms, [Link(*member.split()) for member in lapsed], races)

    async def forget_deadline(self, code: str) -> None:
        await self._redis.hdel(directory.KEY, code)
        await self._redis.zrem(DEADLINES, code)

    async def renew_presence(self, links: Collection[Link]) -> None:
        await self._run("renew", [PRESENCE], [PRESENCE_MS, *(" ".join(link) for link in links)])

    async def forget_presence(self, link: Link) -> None:
        await self._redis.zrem(PRESENCE, " ".join(link))

    async def unsaved_race(self, race_id: str) -> RaceRecord | None:
        if not (encoded := await self._redis.hget(RESULTS, race_id)):
            return None
        if (found := msgspec.json.decode(encoded)["format"]) != RECORD_FORMAT:
            raise ValueError(f"race {race_id} is in format {found}, which this version cannot save")
        return msgspec.json.decode(encoded, type=RaceRecord)

    async def forget_race(self, race_id: str) -> None:
        await self._redis.hdel(RESULTS, race_id)
        await self._redis.zrem(RESULTS_DUE, race_id)

    async def census(self) -> Census:
        counts = [await self._redis.zcard(key) for key in (DEADLINES, PRESENCE, RESULTS_DUE)]
        return Census(*counts)
