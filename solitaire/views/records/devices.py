"""One player on several devices: a link that is good once, and a recovery code."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from solitaire import identity
from solitaire.live import device_links
from solitaire.live.from_threads import live
from solitaire.live.service import rooms
from solitaire.records import recovery
from solitaire.views.records import pages, players

_MAKE_ANOTHER = "Make a new one under “My record” on your other device."
_DEAD_LINKS = {
    "unknown": ("No such link", "Check that you have all of it.", HTTPStatus.NOT_FOUND),
    "used": ("That link has been used", f"It works only once. {_MAKE_ANOTHER}", HTTPStatus.GONE),
    "expired": (
        "That link has expired",
        f"It lasts {device_links.MINUTES_GOOD} minutes. {_MAKE_ANOTHER}",
        HTTPStatus.GONE,
    ),
}


@pages.page("POST")
def make_link(request: HttpRequest) -> HttpResponse:
    players.require_player(request)
    pages.count_request(request)
    token = live(device_links.make(rooms().store.redis, players.secret_of(request)))
    context = {"link": pages.link_to(request, f"/d/{token}"), "minutes": device_links.MINUTES_GOOD}
    return render(request, "records/device_link.html", context)


@pages.page(*pages.READ, "POST")
def link_page(request: HttpRequest, token: str) -> HttpResponse:
    found = live(device_links.look_up(rooms().store.redis, token, spend=False))
    pages.count_link(request, found.state != "unknown")
    owner = identity.player_with(found.secret) if found.secret else None
    if owner and request.method == "POST":
        found = live(device_links.look_up(rooms().store.redis, token, spend=True))
        if found.secret:
            return players.signed_in(request, found.secret, "/me")
    if not (owner and found.secret):
        raise pages.DeadEndError(*_DEAD_LINKS.get(found.state, _DEAD_LINKS["unknown"]))
    return render(
        request, "records/sign_in.html", {"owner": owner, "me": players.player_of(request)}
    )


@pages.page("POST")
def show_code(request: HttpRequest) -> HttpResponse:
    players.require_player(request)
    code = recovery.code_for(players.secret_of(request))
    return render(request, "records/recovery_code.html", {"code": code})


@pages.page(*pages.READ, "POST")
def recover(request: HttpRequest) -> HttpResponse:
    typed, error = request.POST.get("code", ""), ""
    if request.method == "POST":
        secret = recovery.secret_from(typed)
        is_known = secret is not None and identity.player_with(secret) is not None
        pages.count_link(request, is_known)
        if secret and is_known:
            return players.signed_in(request, secret, "/me")
        error = (
            "No player has that code. Check each group: it may be mistyped, or its player deleted."
            if secret
            else "That is not a whole recovery code, which is 13 groups of four."
        )
    context = {"code": typed, "error": error, "me": players.player_of(request)}
    status = HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK
    return render(request, "records/recover.html", context, status=status)
