"""One measured run against the site, and one against the echo."""

import asyncio
import gc
import json
import socket
import subprocess
import sys
import tempfile
from collections.abc import Awaitable, Iterable, Mapping, Sequence
from itertools import zip_longest
from random import Random
from time import monotonic
from typing import NamedTuple

import httpx
import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.rooms.players import Party, each_second, open_socket
from solitaire.deals.solver import solve
from solitaire.klondike.table import DRAWS, deal
from solitaire.live import vitals
from solitaire.race.room import ProvedDeal
from solitaire.race.seat import STOP
from solitaire.race.seating import VACANCY_LIMIT
from tests.games import rows
from tests.stack import CHECKOUT, Stack, eventually

WARM_UP_SECONDS = 3
_DEAL_BUDGET_MS = 50
_ROOMS_AT_ONCE = 4  # that are being filled


class Memory(NamedTuple):
    """In KB."""

    web: float  # resident
    redis: float  # resident
    redis_data: float


class SiteRun(NamedTuple):
    racers: int
    actions: int
    actions_lost: int
    visible_share: float
    delays_ms: list[float]  # sorted
    cpu_us: dict[str, float]  # for each action
    idle: Memory
    racing: Memory
    closed: Memory


async def run_site(rooms: int, seconds: int, workers: int) -> SiteRun:
    rng = Random(rooms)
    parties = [Party(proved, WARM_UP_SECONDS + seconds + 1, rng) for proved in _deals(rooms)]
    racers = [racer for party in parties for racer in party.racers.values()]
    with (
        tempfile.TemporaryDirectory() as folder,
        Stack(folder, "--workers", str(workers), env={"JOINME_MAX_ROOMS": str(rooms)}) as site,
    ):
        await asyncio.sleep(5)  # the worker fills its small pool
        idle = _memory(site)
        async with httpx.AsyncClient(base_url=site.url, trust_env=False, timeout=60) as http:
            for first in range(0, rooms, _ROOMS_AT_ONCE):
                await asyncio.gather(
                    *(party.gather(http) for party in parties[first : first + _ROOMS_AT_ONCE])
                )
        for party in parties:
            site.rig_deal(party.deal.draw, party.deal.cards, party.deal.line)
            await party.deal_in()
        roles = {role: site.processes_of(role) for role in ("web", "redis")}
        start = monotonic()
        games = (racer.play(start + rng.random()) for racer in racers)
        cpu_us = await _cpu_per_action(games, roles, len(racers), seconds)
        racing = _memory(site)
        await asyncio.sleep(2)
        delays = sorted(1000 * delay for party in parties for delay in party.all_delays())
        lost = await _finish_and_count_lost(site, parties)
        await _close_rooms(site, parties)
        actions = sum(len(racer.plan) for racer in racers)
        visible = sum(len(racer.sights) for racer in racers) / actions
        return SiteRun(
            len(racers), actions, lost, visible, delays, cpu_us, idle, racing, _memory(site)
        )


async def run_echo(sockets: int, seconds: int) -> dict[str, float]:
    """Under Daphne as it comes, with messages like the racers' at the same rate."""

    async def chatter(connection: ClientConnection, start: float) -> None:
        async for number in each_second(start, WARM_UP_SECONDS + seconds + 1):
            message = {"type": "act", "race": "0" * 16, "first": number, "actions": ["7H>5"]}
            await connection.send(json.dumps(message))
            await connection.recv()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        command = [sys.executable, "-m", "daphne", "--fd", str(listener.fileno()), "-v", "0"]
        server = psutil.Popen(
            [*command, "benchmarks.rooms.echo:application"],
            cwd=CHECKOUT,
            pass_fds=[listener.fileno()],
            stdin=subprocess.DEVNULL,
        )
        try:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
            connections = [await open_socket(url) for _ in range(sockets)]
            rng, start = Random(sockets), monotonic()
            chats = (chatter(connection, start + rng.random()) for connection in connections)
            cpu_us = await _cpu_per_action(chats, {"web": [server]}, sockets, seconds)
            await asyncio.gather(*(connection.close() for connection in connections))
            return cpu_us
        finally:
            server.kill()
            server.wait()


def _deals(count: int) -> list[ProvedDeal]:
    """Shuffles of each draw in turn."""
    found: list[ProvedDeal] = []
    shuffles = {draw: iter(rows(f"fresh{draw}")) for draw in DRAWS}
    while len(found) < count:
        draw = DRAWS[len(found) % len(DRAWS)]
        cards = next(shuffles[draw])["position"]
        if (answer := solve(deal(cards.split(), draw), _DEAL_BUDGET_MS)).verdict == "winnable":
            found.append(ProvedDeal(0, draw, cards, " ".join(answer.line)))
    return found


async def _cpu_per_action(
    load: Iterable[Awaitable[None]],
    roles: Mapping[str, Sequence[psutil.Process]],
    per_second: int,
    seconds: int,
) -> dict[str, float]:
    def used() -> dict[str, float]:
        everyone = {**roles, "generator": [psutil.Process()]}
        return {
            role: sum(sum(process.cpu_times()[:2]) for process in processes)
            for role, processes in everyone.items()
        }

    gc.disable()  # the generator's own pauses would count as the server's delay
    running = asyncio.gather(*load)
    await asyncio.sleep(WARM_UP_SECONDS)
    before = used()
    await asyncio.sleep(seconds)
    after = used()
    await running
    gc.enable()
    return {role: 1e6 * (after[role] - before[role]) / (per_second * seconds) for role in after}


async def _finish_and_count_lost(site: Stack, parties: Sequence[Party]) -> int:
    """Compares what each racer sent with their log in SQL, place by place."""
    for party in parties:
        for racer in party.racers.values():
            await racer.act(STOP)
    for party in parties:
        await party.tv.until(lambda room: room.phase == "finished")
    await asyncio.to_thread(eventually, lambda: not site.redis.exists("results:due"), 60)
    logs = dict(site.sql("SELECT player_id, log FROM solitaire_result"))
    return sum(
        entry.partition(":")[2] != sent
        for party in parties
        for racer in party.racers.values()
        for sent, entry in zip_longest(racer.sent, logs.get(racer.id, "").split(), fillvalue="")
    )


async def _close_rooms(site: Stack, parties: Sequence[Party]) -> None:
    for party in parties:
        await asyncio.gather(*(watcher.socket.close() for watcher in party.everyone))
    eventually(lambda: not site.redis.exists("rooms:presence"), 60)
    site.advance(VACANCY_LIMIT)
    eventually(lambda: not site.redis.exists("rooms:deadlines"), 60)
    await asyncio.sleep(5 * vitals.BEAT_SECONDS)


def _memory(site: Stack) -> Memory:
    web, redis = (
        sum(process.memory_info().rss for process in site.processes_of(role)) / 1024
        for role in ("web", "redis")
    )
    return Memory(web, redis, site.redis.info("memory")["used_memory"] / 1024)
