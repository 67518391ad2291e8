"""Sending a challenge, and the page that its link opens."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from solitaire.live.from_threads import live
from solitaire.live.service import rooms
from solitaire.models import DailyDeal, Player, Result
from solitaire.moderation.names import BadNameError
from solitaire.records import attempts, challenges
from solitaire.results import save_race
from solitaire.views.records import booked, pages, players


def result_in(race_id: str, me: Player) -> Result | None:
    """A race that has only just ended may still be queued."""
    if record := live(rooms().agenda.unsaved_race(race_id)):
        save_race(record)
    return me.results.select_related("race").filter(race=race_id).first()


@pages.page("POST")
def send(request: HttpRequest, race_id: str) -> HttpResponse:
    if not (run := result_in(race_id, players.require_player(request))):
        raise pages.DeadEndError("No run to send", "You can send a race of your own, once it ends.")
    if run.race.in_turns:
        text = "A race in turns has no time for a ghost to keep."
        raise pages.DeadEndError("No run to send", text, HTTPStatus.CONFLICT)
    return redirect(challenges.send(players.secret_of(request), run))


@pages.page(*pages.READ, "POST")
def challenge_page(request: HttpRequest, token: str) -> HttpResponse:
    challenge, path = challenges.find(token), f"/c/{token}"
    pages.count_link(request, challenge is not None)
    if not challenge:
        text = "Check that you have the whole link. Its sender may have deleted it."
        raise pages.DeadEndError("No such challenge", text)
    if challenges.is_withdrawn(challenge):
        text = "A moderator has taken that run down."
        raise pages.DeadEndError("That challenge is withdrawn", text, HTTPStatus.GONE)
    name_error = None
    if request.method == "POST":
        try:
            return booked.open_room(request, lambda: challenges.booking(challenge, path))
        except BadNameError as error:
            name_error = error
    me, run, deal = players.player_of(request), challenge.run, challenge.run.race.deal
    is_sender = me is not None and me.id == run.player_id
    daily = DailyDeal.objects.filter(deal=deal).first()
    context = {
        "me": me,
        "name": request.POST.get("name", me.name if me else ""),
        "name_error": name_error,
        "run": run,
        "score": challenges.score_of(run),
        "link": pages.link_to(request, path) if is_sender else None,
        "daily": daily,
        "is_today": daily is not None and daily.day == pages.site_time().date(),
        "has_met": me is not None and attempts.meeting(me.id, deal.id) is not None,
        "running": me and booked.running_attempt(me, deal.id),
        "outcomes": challenges.outcomes(challenge, me),
        "rows": challenges.table_of_times(challenge, me),
    }
    status = HTTPStatus.BAD_REQUEST if name_error else HTTPStatus.OK
    return render(request, "records/challenge.html", context, status=status)
