"""The TV's pages."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from solitaire.race.refusals import RefusedError
from solitaire.views.invites import site_url
from solitaire.views.lookup import open_room, status_of


@never_cache
@require_safe
async def watch(request: HttpRequest, code: str | None = None) -> HttpResponse:
    typed = request.GET.get("code") if code is None else code
    if typed is None:
        return render(request, "watch.html")
    try:
        room = await open_room(request, typed)
    except RefusedError as refusal:
        context = {"code": typed, "code_error": refusal}
        return render(request, "watch.html", context, status=status_of(refusal))
    if code != room.public_code:
        return redirect("tv", room.public_code)
    address = site_url(request).partition("://")[2]
    return render(request, "tv.html", {"code": code, "address": address})
