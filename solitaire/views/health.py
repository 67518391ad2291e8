"""`/healthz`: 200 once a race can be dealt, and the names of the parts that are down."""

from channels.db import database_sync_to_async
from django.db import DatabaseError, connection, transaction
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from solitaire.deals import pool
from solitaire.live import vitals
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms


@never_cache
async def healthz(request: HttpRequest) -> JsonResponse:
    down = []
    try:
        if not await database_sync_to_async(_is_stocked)():
            down.append("pool")
    except DatabaseError:
        down.append("database")
    try:
        if not await vitals.has_worker(rooms().store.redis):
            down.append("worker")
        if "pool" in down:
            await rooms().top_up_pool()
    except REDIS_FAULTS:
        down.append("redis")
    can_deal = set(down) <= {"worker"}  # for as long as the pool lasts
    return JsonResponse({"ok": can_deal, "down": down}, status=200 if can_deal else 503)


def _is_stocked() -> bool:
    """Dealing writes, and a locked SQLite can still be read; so this waits briefly for the lock."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout = 2000")
    with transaction.atomic():
        return all(pool.depths().values())
