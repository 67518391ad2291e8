"""Reports, grouped by who was reported, and all that is known of one player."""

from collections import defaultdict
from datetime import timedelta
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Count, Min
from django.http import HttpRequest
from django.utils import timezone

from solitaire.dashboard.pages import (
    DeclinedError,
    OptionalReasonForm,
    ReasonForm,
    action,
    page,
    paged,
    record,
)
from solitaire.live.bulletins import Bulletin
from solitaire.live.from_threads import apply_where_seated, live, rooms_of
from solitaire.live.service import rooms
from solitaire.models import Ban, Player, Report, Result
from solitaire.moderation import reports
from solitaire.moderation.screening import screened_name
from solitaire.race.commands import Rename

USUAL_BAN = timedelta(days=7)
LARGEST_ID = 2**63 - 1


class VerdictForm(ReasonForm):
    """From the queue, `up_to` is the newest report that the moderator was shown."""

    up_to = forms.IntegerField(required=False, min_value=1, max_value=LARGEST_ID)


class DismissForm(OptionalReasonForm):
    up_to = forms.IntegerField(min_value=1, max_value=LARGEST_ID)


class RenameForm(VerdictForm):
    name = forms.CharField()


@page("reports.html")
def reports_page(request: HttpRequest) -> dict[str, Any]:
    waiting = Report.objects.filter(outcome="").values("player")
    most_reported = waiting.annotate(people=Count("reporter", distinct=True), since=Min("id"))
    shown = paged(request, most_reported.order_by("-people", "since"))
    return {"page": shown, "cases": _cases([group["player"] for group in shown]), **_ban_dates()}


@page("player.html")
def player_page(request: HttpRequest, player: str) -> dict[str, Any]:
    name_of(player)
    return {"case": _cases([player])[0], "rooms": rooms_of(player), **_ban_dates()}


@action(DismissForm)
@transaction.atomic
def dismiss(request: HttpRequest, player: str, up_to: int, reason: str) -> str:
    settle(request, player, up_to, "dismissed")
    record(request, "dismissed reports", f"{name_of(player)} ({player})", reason)
    return "Dismissed."


@action(RenameForm)
def rename(request: HttpRequest, player: str, up_to: int | None, name: str, reason: str) -> str:
    old, new = name_of(player), screened_name(name)
    live(rooms().store.now())  # with Redis down, nothing is settled
    with transaction.atomic():
        settle(request, player, up_to, "renamed")
        Player.objects.filter(id=player).update(name=new)
        Result.objects.filter(player=player, name=old).update(name=new)
        record(request, "renamed a player", f"{old} to {new} ({player})", reason)
    apply_where_seated(player, Rename(player, new))
    text = f"A moderator changed your name to {new}: {reason}"
    live(rooms().bulletins.send(Bulletin("notice", text, player=player)))
    return f"{old} is now {new}."


def settle(request: HttpRequest, player: str, up_to: int | None, outcome: str) -> None:
    if up_to:
        reports.settle(player, up_to, outcome, request.user.get_username())


def name_of(player: str) -> str:
    known = Player.objects.filter(id=player).first() or Report.objects.filter(player=player).last()
    if not known:
        raise DeclinedError("That player is not known here any more.")
    return known.name


def _cases(players: list[str]) -> list[dict[str, Any]]:
    """The same four queries for any number of players."""
    known = Player.objects.in_bulk(players)
    results = Result.objects.filter(player__in=players).values_list("player")
    races = dict(results.annotate(Count("id")))
    filed: defaultdict[str, defaultdict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for report in Report.objects.filter(player__in=players).order_by("-id"):
        filed[report.player]["settled" if report.outcome else "open"].append(report)
    for ban in Ban.objects.filter(player__in=players).order_by("-id"):
        filed[ban.player]["bans"].append(ban)
    return [
        {
            "id": player,
            "player": known.get(player),
            "races": races.get(player, 0),
            **{kind: filed[player][kind] for kind in ("open", "settled", "bans")},
        }
        for player in players
    ]


def _ban_dates() -> dict[str, Any]:
    today = timezone.now().date()
    return {"soonest_end": today + timedelta(days=1), "usual_end": today + USUAL_BAN}
