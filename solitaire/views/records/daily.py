"""The daily deal's page. It never holds the deal, which comes only on a room's socket."""

from datetime import date, datetime, timedelta
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import dateformat

from solitaire.models import DailyDeal, Player
from solitaire.moderation.names import BadNameError
from solitaire.records import attempts, challenges, daily
from solitaire.records.scoring import Board, midnight
from solitaire.views.invites import site_url
from solitaire.views.records import booked, pages, players
from solitaire.views.records.boards import board_context
from solitaire.views.records.filters import DRAWS, choice


@pages.page(*pages.READ, "POST")
def daily_page(request: HttpRequest, day: str = "") -> HttpResponse:
    now, draw_choice = pages.site_time(), choice(request, "draw", DRAWS)
    draw = int(draw_choice["value"])
    shown = _day_asked_for(day, draw, now.date())
    name_error = None
    if request.method == "POST":
        try:
            return booked.open_room(request, lambda: daily.booking(daily.choose(shown, draw)))
        except BadNameError as error:
            name_error = error
    me, chosen = players.player_of(request), daily.chosen(shown, draw)
    context = {
        "day": shown,
        "draw": draw_choice,
        "name": request.POST.get("name", me.name if me else ""),
        "name_error": name_error,
        **_calendar(shown, now),
        **(_attempt(request, me, chosen) if me and chosen else {}),
        **board_context(request, Board("daily", draw, shown, shown), me),
    }
    status = HTTPStatus.BAD_REQUEST if name_error else HTTPStatus.OK
    return render(request, "records/daily.html", context, status=status)


def _day_asked_for(typed: str, draw: int, today: date) -> date:
    try:
        day = date.fromisoformat(typed) if typed else today
    except ValueError:
        raise pages.DeadEndError("No such day", "Check the date in the link.") from None
    if not daily.can_be_played(day, draw, today):
        text = "That day has not come yet." if day > today else "Nothing was dealt on that day."
        raise pages.DeadEndError("No deal for that day", text)
    return day


def _calendar(shown: date, now: datetime) -> dict[str, Any]:
    today = now.date()
    seconds = int((midnight(today + timedelta(days=1)) - now).total_seconds())
    hours, minutes = divmod(seconds // 60 + 1, 60)
    return {
        "is_today": shown == today,
        "seconds_left": seconds,
        "time_left": f"{hours} h {minutes} min",
        "past_days": [today - timedelta(days=ago) for ago in range(1, daily.DAYS_OFFERED + 1)],
    }


def _attempt(request: HttpRequest, me: Player, chosen: DailyDeal) -> dict[str, Any]:
    if not (met := attempts.meeting(me.id, chosen.deal_id)):
        return {}
    if not (result := me.results.filter(race=met.race_id).first()):
        return {"has_met": True, "running": booked.running_attempt(me, chosen.deal_id)}
    score = challenges.score_of(result)
    marks = ", with hints" * result.hinted + ", unranked" * (not result.is_daily)
    line = (
        f"Join Me daily deal, {dateformat.format(chosen.day, 'j M Y')}, "
        f"{DRAWS[str(chosen.draw)].lower()}: {score}{marks}. "
        f"{site_url(request)}/daily?draw={chosen.draw}"
    )
    return {"has_met": True, "result": result, "score": score, "share_line": line}
