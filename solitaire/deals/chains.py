"""Background work as a chain of short Celery tasks, each of which sends the next."""

import secrets
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from celery import current_app
from django.conf import settings
from redis import Redis

_LAPSE_SECONDS = 30  # longer than any link, and the most that a dead chain holds up the next


class Chain(NamedTuple):
    """The key names the one chain that may run, so this work never fills a worker's threads."""

    key: str
    task: str

    def start(self, *, take_over: bool = False) -> None:
        """Unless it is running. `take_over` replaces one that may have died."""
        chain = secrets.token_hex(8)
        if _redis().set(self.key, chain, ex=_LAPSE_SECONDS, nx=not take_over):
            current_app.send_task(self.task, [chain])

    def run_link(self, chain: str, work: Callable[[], bool]) -> None:
        """`work` says whether it found anything to do."""
        if _redis().get(self.key) not in (None, chain):
            return
        _redis().set(self.key, chain, ex=_LAPSE_SECONDS)
        goes_on = False
        try:
            goes_on = work()
        finally:  # after a failure, too, the next `start` need not wait for the key to lapse
            if goes_on:
                current_app.send_task(self.task, [chain])
            else:
                _redis().delete(self.key)


@cache
def _redis() -> Redis:
    return Redis.from_url(settings.REDIS_URL, decode_responses=True)
