"""The site at a glance, and the controls that reach every room."""

from datetime import timedelta
from typing import Any

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest
from django.utils import timezone

from solitaire.dashboard.pages import OptionalReasonForm, action, page, record
from solitaire.deals import pool
from solitaire.live import vitals
from solitaire.live.from_threads import live
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.models import Race, Report
from solitaire.models.moderation import REASON_LENGTH

HOURS = 24
HOUR = timedelta(hours=1)


class NoticeForm(forms.Form):
    text = forms.CharField(max_length=REASON_LENGTH, required=False)


class NewRoomsForm(OptionalReasonForm):
    allow = forms.BooleanField(required=False)


@page("overview.html")
def overview_page(request: HttpRequest) -> dict[str, Any]:
    try:
        now = live(_live_figures())
    except REDIS_FAULTS:
        now = None
    return {
        "now": now,
        "open_reports": Report.objects.filter(outcome="").count(),
        "pool": pool.depths(),
        **_races_by_hour(),
    }


@action(NoticeForm)
def notice(request: HttpRequest, text: str) -> str:
    if not text:
        live(rooms().bulletins.withdraw_notice())
        record(request, "withdrew the notice")
        return "Newcomers will see no notice."
    live(rooms().bulletins.post_notice(text))
    record(request, "sent a notice", "all rooms", text)
    return "The notice is on every screen."


@action(NewRoomsForm)
def new_rooms(request: HttpRequest, allow: bool, reason: str) -> str:
    live(rooms().bulletins.allow_new_rooms(allow))
    record(request, "allowed new rooms" if allow else "stopped new rooms", reason=reason)
    return "New rooms can open." if allow else "No new room can open. Open ones carry on."


async def _live_figures() -> dict[str, Any]:
    redis, bulletins = rooms().store.redis, rooms().bulletins
    census, processes = await rooms().agenda.census(), await vitals.web_processes(redis)
    return {
        "rooms": census.rooms,
        "players": census.seats,
        "tvs": sum(process.tvs for process in processes.values()),
        "has_worker": await vitals.has_worker(redis),
        "notice": await bulletins.notice(),
        "allows_new_rooms": await bulletins.allows_new_rooms(),
    }


def _races_by_hour() -> dict[str, Any]:
    """Counted by ranges: on SQLite, truncating to the hour would run Python for each row."""
    this_hour = timezone.now().replace(minute=0, second=0, microsecond=0)
    starts = [this_hour - back * HOUR for back in reversed(range(HOURS))]
    counts = Race.objects.filter(ended_at__gte=starts[0]).aggregate(
        **{
            f"hour{at}": Count("ended_at", filter=Q(ended_at__gte=start, ended_at__lt=start + HOUR))
            for at, start in enumerate(starts)
        }
    )
    most = max(counts.values())
    hours = [
        {"start": start, "races": races, "percent": round(100 * races / max(most, 1))}
        for start, races in zip(starts, counts.values(), strict=True)
    ]
    return {"hours": hours, "busiest": most, "races": sum(counts.values())}
