"""Live rooms in Redis. `docs/architecture.md` lists the keys."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec
from django.conf import settings
from msgspec.structs import replace
from redis.asyncio import BlockingConnectionPool, Redis

from solitaire.live import directory
from solitaire.live.agenda import DEADLINES, RESULTS, RESULTS_DUE, Link
from solitaire.live.channel_layer import publication
from solitaire.live.gate import gate_of, shuts_gate
from solitaire.live.scripts import Scripts
from solitaire.race.logs import Log
from solitaire.race.record import RaceRecord
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room
from solitaire.race.seat import Attempt, Progress

FORMAT = 1

_SITE_KEYS = (DEADLINES, directory.KEY, RESULTS_DUE, RESULTS)

SECONDS_KEPT = 24 * 3600
KEEP_ALIVE_MS = 3600 * 1000  # an open room is committed at least this often, to renew its keys
_APPEND_GAP_SECONDS = 0.02  # the longest that an action waits for others to share its round trip


class Stored(NamedTuple):
    room: Room
    now: int
    version: int
    appends: int
    progress: dict[str, Progress]
    logs: dict[str, Log]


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
        self.scripts = Scripts(self.redis)
        self._run = self.scripts.run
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
        is_new_race = room.race_id != before.room.race_id
        is_closed = room.phase == "closed"
        keep_alive = before.now + KEEP_ALIVE_MS
        commit = {
            "format": FORMAT,
            "code": room.code,
            "version": before.version,
            "appends": before.appends,
            "race": room.race_id,
            "shuts_gate": shuts_gate(before.room, room),
            "clears_seats": is_new_race or is_closed,
            "deadline": None if is_closed else min(deadline or keep_alive, keep_alive),
            "summary_interval": settings.SUMMARY_INTERVAL_MS,
            "seconds_kept": SECONDS_KEPT,
            "most_rooms": settings.MAX_ROOMS,
        }
        # A closed room is kept only to say that it has closed.
        state = replace(room, race=None, removed=(), removed_for={}) if is_closed else room
        changed = (
            (state, gate_of(room), directory.listing(room)) if room != before.room else [None] * 3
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


def _unless_refused(answer: int | str) -> int:
    if isinstance(answer, str):
        raise RefusedError(answer)
    return answer


def _stamped(entry: str) -> tuple[int, str]:
    at_ms, _, rest = entry.partition(" ")
    return int(at_ms), rest


def _read_progress(entry: str) -> Progress:
    at_ms, encoded = _stamped(entry)
    return replace(msgspec.json.decode(encoded, type=Progress), at_ms=at_ms)
