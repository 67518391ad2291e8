"""The leaderboards."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from solitaire.models import Deal, Player
from solitaire.records import boards, friends, publishing, scoring
from solitaire.records.scoring import Board
from solitaire.views.records.filters import DRAWS, choice
from solitaire.views.records.pages import READ, page, site_time
from solitaire.views.records.players import player_of, require_player

_KINDS = {"times": "Best times", "wins": "Most wins"}
_PERIODS = {"day": "Today", "week": "This week", "all": "All time"}
_DIFFICULTIES = {"any": "Any deal", **{grade.value: grade.label for grade in Deal.Difficulty}}
_HINTS = {"no": "Without hints", "yes": "Hints too"}
_SCOPES = {"friends": "Friends", "everyone": "Everyone"}


@page(*READ)
def boards_page(request: HttpRequest) -> HttpResponse:
    filters = {
        "kind": choice(request, "kind", _KINDS),
        "draw": choice(request, "draw", DRAWS),
        "period": choice(request, "period", _PERIODS, "week"),
        "difficulty": choice(request, "difficulty", _DIFFICULTIES),
    }
    kind, draw, period, difficulty = (chosen["value"] for chosen in filters.values())
    board = Board(
        kind,
        int(draw),
        *scoring.days_of(period, site_time().date()),
        difficulty=difficulty if kind == "times" and difficulty != "any" else "",
    )
    context = {**filters, **board_context(request, board, player_of(request))}
    return render(request, "records/boards.html", context)


def board_context(request: HttpRequest, board: Board, me: Player | None) -> dict[str, Any]:
    """The board, for whom and with what hints the query asks. It opens on friends, given any."""
    circle = friends.circle_of(me).friends if me else []
    scope = choice(request, "among", _SCOPES, "friends" if circle else "everyone")
    hints = choice(request, "hints", _HINTS)
    board = board._replace(with_hints=hints["value"] == "yes")
    if scope["value"] == "everyone":
        rows = boards.public(board, me)
    else:
        rows = boards.among(board, [me, *circle], me) if me else []
    return {"me": me, "scope": scope, "hints": hints, "rows": rows, "has_friends": bool(circle)}


@page("POST")
def set_public(request: HttpRequest) -> HttpResponse:
    publishing.set_public(require_player(request).id, request.POST.get("public") == "yes")
    back = request.POST.get("back", "")
    return redirect(
        back if back.startswith(("/boards", "/daily")) and back.isprintable() else "/me"
    )
