"""`/healthz`: 200 once a race can be dealt."""

import asyncio

from channels.db import database_sync_to_async
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from solitaire.deals import pool
from solitaire.live.service import rooms


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    try:
        await rooms().store.now()
        is_stocked = all((await database_sync_to_async(pool.depths)()).values())
        if not is_stocked:
            await asyncio.to_thread(pool.request_top_up)
    except RedisError:
        return _answer("redis")
    except DatabaseError:
        return _answer("database")
    return _answer(None if is_stocked else "pool")


def _answer(waiting_for: str | None) -> JsonResponse:
    body = {"ok": not waiting_for, "waiting_for": waiting_for}
    return JsonResponse(body, status=503 if waiting_for else 200)
