"""A player's record, and their data."""

import json
from typing import Any

from django.core.paginator import Paginator
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from solitaire import identity
from solitaire.live.from_threads import apply_where_seated
from solitaire.race.commands import Expel
from solitaire.records import challenges, friends, history, personal_data, scoring
from solitaire.views.records import pages, players

RACES_A_PAGE = 10
CHARTED = 30
_PLOT = {"left": 44, "width": 250, "top": 10, "height": 80}  # within the chart's 300 by 100


@pages.page(*pages.READ)
def record_page(request: HttpRequest) -> HttpResponse:
    if not (me := players.player_of(request)):
        return render(request, "records/me.html", {"was_deleted": "deleted" in request.GET})
    record = history.record_of(me, pages.site_time().date())
    circle = friends.circle_of(me).friends
    scores, secret = history.head_to_head(me, circle), players.secret_of(request)
    recent = Paginator(history.recent(me), RACES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "me": me,
        "record": record,
        "times": [_describe(times) for times in record.times],
        "rivals": [(friend, scores[friend.id]) for friend in circle],
        "page": recent,
        "races": [
            (one, challenges.score_of(one), challenges.path_to(secret, one.race_id))
            for one in recent
        ],
    }
    return render(request, "records/me.html", context)


@pages.page("POST")
def download(request: HttpRequest) -> HttpResponse:
    me = players.require_player(request)
    pages.count_request(request)
    text = json.dumps(personal_data.export(me), cls=DjangoJSONEncoder, indent=1)
    headers = {"Content-Disposition": 'attachment; filename="join-me.json"'}
    return HttpResponse(text, content_type="application/json", headers=headers)


@pages.page(*pages.READ, "POST")
def delete(request: HttpRequest) -> HttpResponse:
    me = players.require_player(request)
    if request.method != "POST":
        return render(request, "records/delete.html", {"me": me})
    apply_where_seated(me.id, Expel(me.id, None))
    personal_data.delete(me)
    response = redirect("/me?deleted")
    response.delete_cookie(identity.COOKIE, samesite="Lax")
    return response


def _describe(times: history.Times) -> dict[str, Any]:
    if not times.finishes:
        return {"draw": times.draw}
    charted = times.finishes[-CHARTED:]
    fastest, slowest = min(charted), max(charted)
    step = _PLOT["width"] / max(len(charted) - 1, 1)
    scale = _PLOT["height"] / max(slowest - fastest, 1)
    return {
        "draw": times.draw,
        "count": len(times.finishes),
        "best": scoring.in_words(times.best),
        "typical": scoring.in_words(times.typical),
        "fastest": scoring.in_words(fastest, digits=0),
        "slowest": scoring.in_words(slowest, digits=0),
        "points": [
            (round(_PLOT["left"] + at * step), round(_PLOT["top"] + (slowest - ms) * scale))
            for at, ms in enumerate(charted)
        ],
    }
