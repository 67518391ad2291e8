"""Friends. A player is reached by their link or a shared race, and never by name."""

from contextlib import suppress
from http import HTTPStatus

from django.db import DatabaseError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from solitaire.live.from_threads import listings
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.models import Player
from solitaire.moderation.names import BadNameError
from solitaire.race.refusals import RefusedError
from solitaire.records import friends, history
from solitaire.views.lookup import status_of
from solitaire.views.records import pages, players
from solitaire.views.records.challenges import result_in

_CHANGES = {
    "accept": friends.ask,
    "remove": friends.part,
    "block": friends.block,
    "unblock": friends.unblock,
}
_SAID = {
    "accept": "You are friends now.",
    "asked": "Your request is sent. You are friends once they accept.",
    "remove": "Removed.",
    "block": "Blocked. They are not told, and their requests will not reach you.",
    "unblock": "Unblocked.",
    "renewed": "You have a new link. The old one no longer works.",
}


@pages.page(*pages.READ, "POST")
def friends_page(request: HttpRequest) -> HttpResponse:
    """A POST names a new player, who then has a link."""
    if request.method == "POST":
        try:
            players.enrol(request, secret := players.secret_of(request))
        except BadNameError as error:
            refused = {"name": request.POST.get("name", ""), "name_error": error}
            return render(request, "records/friends.html", refused, status=HTTPStatus.BAD_REQUEST)
        return players.signed_in(request, secret, "/friends")
    if not (me := players.player_of(request)):
        return render(request, "records/friends.html")
    circle, open_rooms = friends.circle_of(me), {}
    with suppress(*REDIS_FAULTS):
        open_rooms = {room.open_by: room for room in listings() if room.open_by}
    scores = history.head_to_head(me, circle.friends)
    rows = [(friend, open_rooms.get(friend.id), scores[friend.id]) for friend in circle.friends]
    context = {
        "me": me,
        "circle": circle,
        "friends": sorted(rows, key=lambda row: row[1] is None),
        "link": pages.link_to(request, friends.link_path(me, players.secret_of(request))),
        "said": _SAID.get(request.GET.get("said", "")),
    }
    return render(request, "records/friends.html", context)


@pages.page("POST")
def change(request: HttpRequest, player: str) -> HttpResponse:
    me, action = players.require_player(request), request.POST.get("action", "")
    tied = Q(ties__other=me, ties__is_block=False)
    if action != "accept":
        tied |= Q(ties_to__player=me)
    if action not in _CHANGES or not (other := Player.objects.filter(tied, id=player).first()):
        text = "That request or friendship has gone, so nothing was changed."
        raise pages.DeadEndError("Nothing to change", text)
    _CHANGES[action](me, other)
    return redirect(f"/friends?said={action}")


@pages.page("POST")
def renew_link(request: HttpRequest) -> HttpResponse:
    friends.renew_link(players.require_player(request))
    return redirect("/friends?said=renewed")


@pages.page(*pages.READ, "POST")
def link_page(request: HttpRequest, token: str) -> HttpResponse:
    owner, me = friends.owner_of(token), players.player_of(request)
    pages.count_link(request, owner is not None)
    if not owner:
        text = "Check that you have the whole link, or ask your friend for their newest."
        raise pages.DeadEndError("No such friend link", text)
    if owner == me:
        text = "Send it to a friend, or let them scan it."
        raise pages.DeadEndError("That is your own link", text, HTTPStatus.OK)
    name_error = None
    if request.method == "POST":
        pages.count_request(request)
        try:
            are_friends = friends.ask(
                players.enrol(request, secret := players.secret_of(request)), owner
            )
        except BadNameError as error:
            name_error = error
        else:
            said = "accept" if are_friends else "asked"
            return players.signed_in(request, secret, f"/friends?said={said}")
    name = request.POST.get("name", me.name if me else "")
    context = {"owner": owner, "me": me, "name": name, "name_error": name_error}
    status = HTTPStatus.BAD_REQUEST if name_error else HTTPStatus.OK
    return render(request, "records/befriend.html", context, status=status)


@require_POST
def ask_rival(request: HttpRequest, race_id: str) -> JsonResponse:
    """From the final standings."""
    try:
        return JsonResponse({"message": _ask_rival(request, race_id)})
    except RefusedError as error:
        refusal = error
    except (*REDIS_FAULTS, DatabaseError):
        refusal = RefusedError("busy")
    return JsonResponse({"message": refusal.message}, status=status_of(refusal))


def _ask_rival(request: HttpRequest, race_id: str) -> str:
    pages.count_request(request)
    if not ((me := players.player_of(request)) and result_in(race_id, me)):
        raise RefusedError("not_racing")
    rivals = {one.id: one for one in Player.objects.filter(results__race=race_id) if one != me}
    if not (other := rivals.get(request.POST.get("player", ""))):
        raise RefusedError("no_such_player", instead="That player was not in this race with you.")
    if friends.ask(me, other):
        return f"You and {other.name} are friends."
    return f"Asked. You are friends once {other.name} adds you too."
