"""A race's review."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solitaire.identity import page_visitor
from solitaire.klondike.table import deal
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.models import Race
from solitaire.race.codes import read_code
from solitaire.records.attempts import can_still_rank
from solitaire.review import analyses
from solitaire.review.games import cards_home_over_time, log_of


@never_cache
@require_safe
def review(request: HttpRequest, race_id: str) -> HttpResponse:
    if not (race := _race(race_id)):
        return render(request, "review/refused.html", {"is_unknown": True}, status=404)
    if not _may_look(request, race):
        return render(request, "review/refused.html", status=403)
    you = page_visitor(request).player
    games = [
        {
            "id": result.id,
            "name": result.name,
            "bot": bool(result.bot_level),
            "isYou": result.player_id == you,
            "place": result.place,
            "home": result.cards_home,
            "finished_ms": result.finished_ms,
            "log": log_of(result),
        }
        for result in race.results.order_by("place", "id")
    ]
    data = {
        "draw": race.deal.draw,
        "deal": race.deal.cards.split(),
        "line": race.deal.line.split(),
        "inTurns": race.in_turns,
        "games": games,
    }
    room = read_code(request.GET.get("room", ""))
    return render(request, "review/review.html", {"race": race, "data": data, "room": room})


@never_cache
@require_safe
def findings(request: HttpRequest, race_id: str) -> JsonResponse:
    if not (race := _race(race_id)) or not _may_look(request, race):
        return JsonResponse({}, status=404)
    found = analyses.findings(race)
    if None in found.values():
        with suppress(*REDIS_FAULTS):  # the page asks again
            analyses.CHAIN.start()
    return JsonResponse(found)


@never_cache
@require_safe
def chart(request: HttpRequest, race_id: str) -> JsonResponse:
    """Open to a TV, since it names no card."""
    if not (race := _race(race_id)):
        return JsonResponse({}, status=404)
    results = race.results.order_by("place", "id")
    points = _points(race_id)
    lines = [{"name": one.name, "place": one.place, "points": points[one.id]} for one in results]
    return JsonResponse({"clock_ms": race.clock_ms, "lines": lines})


def _race(race_id: str) -> Race | None:
    return Race.objects.select_related("deal").filter(id=race_id).first()


def _may_look(request: HttpRequest, race: Race) -> bool:
    """Anyone else could yet be sent this deal as a challenge."""
    player = page_visitor(request).player
    has_raced = bool(player) and race.results.filter(player=player).exists()
    return has_raced and not can_still_rank(player, race.deal_id)


@lru_cache(maxsize=64)
def _points(race_id: str) -> dict[int, Any]:
    race = Race.objects.select_related("deal").get(id=race_id)
    dealt = deal(race.deal.cards.split(), race.deal.draw)
    return {result.id: cards_home_over_time(dealt, result) for result in race.results.all()}
