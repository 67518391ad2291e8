"""Live rooms in Redis. `docs/architecture.md` lists the keys."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import msgspec
from django.conf import settings
from msgspec.structs import replace
from redis.asyncio import BlockingConnectionPool, Redis

from solitaire.live import directory
from solitaire.live.channel_layer import publication
from solitaire.live.scripts import Scripts
from solitaire.race.record import RECORD_FORMAT, Log, RaceRecord
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room
from solitaire.race.seat import Attempt, Progress

FORMAT = 1
DEADLINES = "rooms:deadlines"
PRESENCE = "rooms:presence"
RESULTS_DUE = "results:due"
RESULTS = "results:unsaved"

_SITE_KEYS = (DEADLINES, directory.KEY, RESULTS_DUE, RESULTS)

SECONDS_KEPT = 24 * 3600
KEEP_ALIVE_MS = 3600 * 1000  # an open room is committed at least this often, to renew its keys
LEASE_MS = 3000
PRESENCE_MS = 12_000
_CLAIM_BATCH = 100
_APPEND_GAP_SECONDS = 0.02  # the longest that an action waits for others to share its round trip


class Link(NamedTuple):
    """One socket's claim to one seat."""

    code: str
    player: str
    connection: str


class Stored(NamedTuple):
    room: Room
    now: int
    version: int
    appends: int
    progress: dict[str, Progress]
    logs: dict[str, Log]


class Census(NamedTuple):
    rooms: int
    seats: int
    unsaved_races: int


class Due(NamedTuple):
    rooms: list[str]
    lapsed: list[Link]
    races: list[str]


def room_key(code: str) -> str:
    return f"room:{{{code}}}"


def log_key(code: str, player: str) -> str:
    return f"{room_key(code)}:log:{player}"


class Store:
    def __init__(self, url: str) -> None:
        pool = BlockingConnectionPool.from_url(
            url, max_connections=6, socket_timeout=5, decode_responses=True
        )
        self.redis = Redis.from_pool(pool)
        self._run = Scripts(self.redis).run
        self._run_soon = Scripts(self.redis, _APPEND_GAP_SECONDS).run

    async def now(self) -> int:
        now, _, _ = await self._run("load", [room_key("")])
        return int(now)

    async def load(self, code: str, logs_of: Sequence[str] = ()) -> Stored:
        keys = [room_key(code), *(log_key(code, player) for player in logs_of)]
        now, flat, logs = await self._run("load", keys)
        fields = dict(zip(flat[::2], flat[1::2], strict=True))
        if not fields:
            raise RefusedError("unknown_room")
        if "alias" in fields:
            return await self.load(fields["alias"], logs_of)
        if int(fields["format"]) != FORMAT:
            raise RefusedError("busy", "this room belongs to another version of the site")
        return Stored(
            room=msgspec.json.decode(fields["state"], type=Room),
            now=now,
            version=int(fields["version"]),
            appends=int(fields.get("appends", 0)),
            progress={
                name.removeprefix("progress:"): _read_progress(value)
                for name, value in fields.items()
                if name.startswith("progress:")
            },
            logs={
                player: [_stamped(entry) for entry in log]
                for player, log in zip(logs_of, logs, strict=True)
            },
        )

    async def reserve_alias(self, code: str, room: str) -> bool:
        """Makes an unused code lead to a room."""
        return bool(await self._run("alias", [room_key(code)], [room, SECONDS_KEPT]))

    async def version(self, code: str) -> int:
        return int(await self.redis.hget(room_key(code), "version") or 0)

    async def commit(
        self,
        before: Stored,
        room: Room,
        deadline: int | None,
        record: RaceRecord | None,
        news: Mapping[str, object],
    ) -> bool:
        """False if the room has changed since `before` was read."""
        race_id = room.race.id if room.race else None
        is_new_race = race_id != (before.room.race.id if before.room.race else None)
        is_closed = room.phase == "closed"
        keep_alive = before.now + KEEP_ALIVE_MS
        commit = {
            "format": FORMAT,
            "code": room.code,
            "version": before.version,
            "appends": before.appends,
            "race": race_id,
            # No action may slip in between reading the seats and a pause, an ending or a new turn.
            "shuts_gate": _open_gate(before.room) not in (None, _open_gate(room)),
            "clears_seats": is_new_race or is_closed,
            "deadline": None if is_closed else min(deadline or keep_alive, keep_alive),
            "summary_interval": settings.SUMMARY_INTERVAL_MS,
            "seconds_kept": SECONDS_KEPT,
            "most_rooms": settings.MAX_ROOMS,
        }
        # A closed room is kept only to say that it has closed.
        state = replace(room, race=None, removed=(), removed_for={}) if is_closed else room
        changed = (
            (state, _gate(room), directory.listing(room)) if room != before.room else [None] * 3
        )
        parts = (commit, *changed, record)
        encoded = [b"" if part is None else msgspec.json.encode(part) for part in parts]
        answer = await self._run(
            "commit",
            [*map(room_key, (room.code, room.public_code)), *_SITE_KEYS],
            [*encoded, *publication(room.code, news)],
        )
        return bool(_unless_refused(answer))

    async def append(
        self, link: Link, race_id: str, first: int, attempt: Attempt, turn: int = 0
    ) -> int:
        """The race time at which the actions count."""
        answer = await self._run_soon(
            "append",
            [room_key(link.code), log_key(link.code, link.player), DEADLINES],
            [
                link.code,
                race_id,
                link.player,
                link.connection,
                first,
                msgspec.json.encode(attempt.progress),
                settings.SUMMARY_INTERVAL_MS,
                SECONDS_KEPT,
                settings.ACTIONS_PER_SECOND,
                settings.ACTION_BURST,
                turn,
                *attempt.actions,
            ],
        )
        return _unless_refused(answer)

    async def within_limits(self, limits: Mapping[str, int], period_ms: int, spend: bool) -> bool:
        """Whether each name has one left of its count for the period."""
        keys = [f"limit:{name}" for name in limits]
        return bool(await self._run("limit", keys, [period_ms, int(spend), *limits.values()]))

    async def claim_due(self) -> Due:
        rooms, lapsed, races = await self._run(
            "claim", [DEADLINES, PRESENCE, RESULTS_DUE], [LEASE_MS, _CLAIM_BATCH]
        )
        return Due(rooms, [Link(*member.split()) for member in lapsed], races)

    async def forget_deadline(self, code: str) -> None:
        await self.redis.hdel(directory.KEY, code)
        await self.redis.zrem(DEADLINES, code)

    async def renew_presence(self, links: Collection[Link]) -> None:
        await self._run("renew", [PRESENCE], [PRESENCE_MS, *(" ".join(link) for link in links)])

    async def forget_presence(self, link: Link) -> None:
        await self.redis.zrem(PRESENCE, " ".join(link))

    async def unsaved_race(self, race_id: str) -> RaceRecord | None:
        if not (encoded := await self.redis.hget(RESULTS, race_id)):
            return None
        if (found := msgspec.json.decode(encoded)["format"]) != RECORD_FORMAT:
            raise ValueError(f"race {race_id} is in format {found}, which this version cannot save")
        return msgspec.json.decode(encoded, type=RaceRecord)

    async def forget_race(self, race_id: str) -> None:
        await self.redis.hdel(RESULTS, race_id)
        await self.redis.zrem(RESULTS_DUE, race_id)

    async def queue_length(self, queue: str) -> int:
        """Celery keeps each queue as a list of that name."""
        return int(await self.redis.llen(queue))

    async def census(self) -> Census:
        counts = [await self.redis.zcard(key) for key in (DEADLINES, PRESENCE, RESULTS_DUE)]
        return Census(*counts)

    async def run_id(self) -> str:
        """Differs each time that Redis starts."""
        return str((await self.redis.info("server"))["run_id"])


def _unless_refused(answer: int | str) -> int:
    if isinstance(answer, str):
        raise RefusedError(answer)
    return answer


def _open_gate(room: Room) -> int | None:
    """The number of the turn, or 0 without turns, while the clock runs."""
    if not (race := room.running_race) or race.pause:
        return None
    return race.turn.number if race.turn else 0


def _gate(room: Room) -> dict[str, object]:
    """The little of a room that `append.lua` checks."""
    if not (race := room.running_race):
        return {}
    return {
        "race": race.id,
        "origin": race.origin,
        "limit_ms": race.limit_ms,
        "paused": race.pause is not None,
        "turn": [race.turn.number, race.turn.ends_ms] if race.turn else None,
        "seats": {person.id: person.connection for person in room.people if race.racer(person.id)},
    }


def _stamped(entry: str) -> tuple[int, str]:
    at_ms, _, rest = entry.partition(" ")
    return int(at_ms), rest


def _read_progress(entry: str) -> Progress:
    at_ms, encoded = _stamped(entry)
    return replace(msgspec.json.decode(encoded, type=Progress), at_ms=at_ms)
