"""The load: rooms of racers and a TV, on real sockets."""

import asyncio
import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import inf
from random import Random
from time import monotonic
from typing import Any

import httpx
import msgspec
from websockets.asyncio.client import ClientConnection, connect

from solitaire.identity import COOKIE, new_secret, public_id
from solitaire.klondike.finishing import until_finish
from solitaire.live.protocol import Outgoing, RoomChanged, Snapshot
from solitaire.race.room import ProvedDeal, Sketch
from solitaire.race.seat import UNDO, Seat
from solitaire.race.summary import RoomSummary

RACERS_PER_ROOM = 8
# A summary comes to nine sockets in a row, and the generator shares the cores with the site.
_decode = lru_cache(maxsize=64)(msgspec.json.Decoder(Outgoing).decode)


async def open_socket(url: str, **options: Any) -> ClientConnection:  # noqa: ANN401
    address = url.replace("http", "ws", 1)
    return await connect(address, proxy=None, compression=None, ping_interval=None, **options)


async def each_second(start: float, count: int) -> Any:  # noqa: ANN401
    """Keeps to its timetable, however slow the server is."""
    for number in range(count):
        await asyncio.sleep(start + number - monotonic())
        yield number


def plan_game(deal: ProvedDeal, count: int, rng: Random) -> Iterator[tuple[str, Sketch | None]]:
    """Actions along the winning line, each with the new sight that it gives rivals, if any."""
    moves = until_finish(deal.table(), deal.line.split())[:-1]
    games = [[move] for move in moves]
    for _ in range(0, count - len(moves), 2):  # a short line is drawn out by second thoughts
        steps = rng.choice(games)
        steps += (UNDO, steps[0])
    seat = Seat(deal.table())
    sight = seat.attempt([]).progress.table
    for action in [action for steps in games for action in steps][:count]:
        seat.confirm(attempt := seat.attempt([action]), 0)
        yield action, attempt.progress.table if attempt.progress.table != sight else None
        sight = attempt.progress.table


class Watcher:
    def __init__(self) -> None:
        self.room: RoomSummary | None = None
        self._changed = asyncio.Event()

    async def open(self, url: str, cookie: str = "") -> None:
        self.socket = await open_socket(url, additional_headers={"Cookie": cookie})
        self.reader = asyncio.create_task(self._read())
        await self.until(lambda room: True)

    async def until(self, check: Callable[[RoomSummary], object]) -> None:
        async with asyncio.timeout(60):
            while not (self.room and check(self.room)):
                self._changed.clear()
                await self._changed.wait()

    def note(self, message: RoomChanged | Snapshot) -> None:
        self.room = message.room
        self._changed.set()

    async def _read(self) -> None:
        async for frame in self.socket:
            if isinstance(message := _decode(frame), RoomChanged | Snapshot):
                self.note(message)


class Racer(Watcher):
    def __init__(self, name: str, party: "Party") -> None:
        super().__init__()
        self.name = name
        self.secret = new_secret()
        self.id = public_id(self.secret)
        self.plan: list[tuple[str, Sketch | None]] = []
        self.sent: list[str] = []
        self.sights: list[tuple[float, Sketch]] = []  # each with when its action was sent
        self.seen: dict[str, int] = {}  # how many of each rival's sights have arrived
        self._party = party

    async def take_seat(self, http: httpx.AsyncClient, code: str) -> str:
        token, cookie = secrets.token_hex(16), f"{COOKIE}={self.secret}"
        form = {"name": self.name, "code": code, "csrfmiddlewaretoken": token}
        answer = await http.post("/", data=form, headers={"Cookie": f"{cookie}; csrftoken={token}"})
        path = answer.headers["location"]
        await self.open(str(http.base_url.join(f"/ws{path}")), cookie)
        return path.removeprefix("/r/")

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def act(self, action: str) -> None:
        self.sent.append(action)
        await self.send("act", race=self._party.race, first=len(self.sent) - 1, actions=[action])

    async def play(self, start: float) -> None:
        async for number in each_second(start, len(self.plan)):
            action, sight = self.plan[number]
            if sight:
                self.sights.append((monotonic(), sight))
            await self.act(action)

    def note(self, message: RoomChanged | Snapshot) -> None:
        super().note(message)
        now = monotonic()
        for row in message.room.race.standings if message.room.race else ():
            if row.id == self.id:
                continue
            first = self.seen.get(row.id, 0)
            if not (awaited := self._party.racers[row.id].sights[first:]):
                continue
            for count, (_, sight) in enumerate(awaited, 1):
                if sight == row.table:
                    self._party.delays += (now - sent_at for sent_at, _ in awaited[:count])
                    self.seen[row.id] = first + count
                    break


class Party:
    """One room."""

    def __init__(self, deal: ProvedDeal, seconds: int, rng: Random) -> None:
        racers = [Racer(f"Racer {number}", self) for number in range(1, RACERS_PER_ROOM + 1)]
        self.racers = {racer.id: racer for racer in racers}
        self.tv = Watcher()
        self.deal = deal
        self.race = ""
        self.delays: list[float] = []
        for racer in racers:
            racer.plan = list(plan_game(deal, seconds, rng))

    @property
    def everyone(self) -> Sequence[Watcher]:
        return [*self.racers.values(), self.tv]

    async def gather(self, http: httpx.AsyncClient) -> None:
        code = ""
        for racer in self.racers.values():
            code = await racer.take_seat(http, code)
        await self.tv.open(str(http.base_url.join(f"/ws/watch/{code}")))

    async def deal_in(self) -> None:
        host, *guests = self.racers.values()
        await host.send("start")
        for guest in guests:
            await guest.until(lambda room: room.phase == "briefing")
            await guest.send("ready")
        await host.until(lambda room: room.can_deal)
        await host.send("deal", draw=self.deal.draw, minutes=0)
        for watcher in self.everyone:
            await watcher.until(lambda room: room.race)
        assert host.room and host.room.race  # noqa: PT018
        self.race = host.room.race.id

    def all_delays(self) -> list[float]:
        """One for each sight and rival. A sight that never arrived counts as endless."""
        expected = sum(len(racer.sights) for racer in self.racers.values()) * (RACERS_PER_ROOM - 1)
        return self.delays + [inf] * (expected - len(self.delays))
