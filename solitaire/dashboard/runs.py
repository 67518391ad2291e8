"""Runs on the boards: those held for their speed, and hiding one."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from solitaire.dashboard.pages import (
    DeclinedError,
    OptionalReasonForm,
    ReasonForm,
    action,
    page,
    paged,
    record,
    search_text,
)
from solitaire.models import Result
from solitaire.race.logs import read_log
from solitaire.records import challenges, fairness, publishing, scoring

MOST_LISTED = 200
_VIEWS = {"held": "Held", "fastest": "Fastest public", "hidden": "Hidden"}


@page("runs.html")
def runs_page(request: HttpRequest) -> dict[str, Any]:
    view, query = request.GET.get("view", ""), search_text(request)
    view = view if view in _VIEWS else "held"
    runs = scoring.ranked().exclude(player=None).select_related("race__deal", "player")
    if query:
        runs = runs.filter(player__name__icontains=query).order_by("-id")
    elif view == "fastest":
        listed = runs.filter(listing=Result.Listing.SHOWN, player__is_public=True)
        runs = listed.exclude(finished_ms=None).order_by("finished_ms")
    else:
        # The first condition is the one that the index of unlisted runs has.
        runs = runs.exclude(listing=Result.Listing.SHOWN).filter(listing=view).order_by("-id")
        if view == "held":  # a private player's run is waiting for no board
            runs = runs.filter(player__is_public=True)
    shown = paged(request, list(runs[:MOST_LISTED]))
    rows = [(run, challenges.score_of(run), _taps_a_second(run)) for run in shown]
    return {"page": shown, "runs": rows, "views": _VIEWS, "view": view, "query": query}


@action(ReasonForm)
def hide_run(request: HttpRequest, run_id: int, reason: str) -> str:
    _list_as(request, run_id, Result.Listing.HIDDEN, "hid a run", reason)
    return "That run is off every board."


@action(OptionalReasonForm)
def show_run(request: HttpRequest, run_id: int, reason: str) -> str:
    _list_as(request, run_id, Result.Listing.SHOWN, "let a run onto the boards", reason)
    return "That run counts on the boards."


@transaction.atomic
def _list_as(request: HttpRequest, run_id: int, listing: str, what: str, reason: str) -> None:
    if not Result.objects.filter(id=run_id).exclude(listing=listing).update(listing=listing):
        raise DeclinedError("Nothing was done. That run has been dealt with, or deleted.")
    run = Result.objects.get(id=run_id)
    if run.player_id:
        publishing.republish(run.player_id)
    subject = f"{run.name} ({run.player_id}), {challenges.score_of(run)} in race {run.race_id}"
    record(request, what, subject, reason)


def _taps_a_second(run: Result) -> float:
    has_ended = run.stopped or run.finished_ms is not None
    return fairness.taps_a_second(read_log(run.log), has_ended, run.race.clock_ms)
