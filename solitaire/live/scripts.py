"""Runs the Lua scripts in `lua/`, many to a round trip."""

import asyncio
import hashlib
import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

from django.conf import settings
from redis.asyncio import Redis
from redis.exceptions import NoScriptError

Argument: TypeAlias = str | bytes | int


class _Call(NamedTuple):
    script: str
    words: tuple[Argument, ...]
    answer: asyncio.Future[Any]


class Scripts:
    """Calls made while a round trip is under way, or within `gap_seconds` of one, share the next.

    A round trip costs far more than a call, so the busier the site, the cheaper each call.
    """

    def __init__(self, redis: Redis, gap_seconds: float = 0) -> None:
        self.redis = redis
        self._gap_seconds = gap_seconds
        self._waiting: list[_Call] = []
        self._sender: asyncio.Task[None] | None = None

    def run(
        self, script: str, keys: Sequence[str], arguments: Sequence[Argument] = ()
    ) -> asyncio.Future[Any]:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Call(script, (len(keys), *keys, *arguments), answer))
        if not self._sender or self._sender.done():
            self._sender = asyncio.create_task(self._send_while_asked())
        return answer

    async def _send_while_asked(self) -> None:
        while self._waiting:
            calls, self._waiting = self._waiting, []
            try:
                results = await self._send(calls)
            except Exception as error:
                results = [error] * len(calls)
            for call, result in zip(calls, results, strict=True):
                if call.answer.cancelled():
                    continue
                if isinstance(result, Exception):
                    call.answer.set_exception(result)
                else:
                    call.answer.set_result(result)
            await asyncio.sleep(self._gap_seconds)

    async def _send(self, calls: Sequence[_Call]) -> list[Any]:
        pipeline = self.redis.pipeline(transaction=False)
        for call in calls:
            pipeline.execute_command("EVALSHA", _digest(call.script), *call.words)
        results = await pipeline.execute(raise_on_error=False)
        # Redis forgets its scripts when it restarts. EVAL teaches them again.
        if unknown := [at for at, result in enumerate(results) if type(result) is NoScriptError]:
            for at in unknown:
                pipeline.execute_command("EVAL", _source(calls[at].script), *calls[at].words)
            for at, result in zip(unknown, await pipeline.execute(False), strict=True):
                results[at] = result
        return results


@cache
def _source(script: str) -> str:
    folder = files("solitaire.live") / "lua"
    parts = [
        f"local OFFSET_KEY = {json.dumps(settings.CLOCK_OFFSET_KEY or False)}",
        (folder / "clock.lua").read_text(),
        (folder / f"{script}.lua").read_text(),
    ]
    return "\n".join(parts)


@cache
def _digest(script: str) -> str:
    return hashlib.sha1(_source(script).encode(), usedforsecurity=False).hexdigest()
