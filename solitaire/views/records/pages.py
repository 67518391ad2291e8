"""What the pages of records, friends and boards are made from."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from solitaire import identity
from solitaire.live.from_threads import live
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.race.refusals import RefusedError
from solitaire.views.invites import qr_data_uri, site_url
from solitaire.views.lookup import status_of

View = Callable[..., HttpResponse]

READ = ("GET", "HEAD")


class DeadEndError(Exception):
    """A request that leads nowhere, with the page that says so."""

    def __init__(self, heading: str, text: str, status: int = HTTPStatus.NOT_FOUND) -> None:
        self.heading, self.text, self.status = heading, text, status
        super().__init__(text)


def page(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @never_cache
        @require_http_methods(list(methods))
        @wraps(view)
        def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
            try:
                return view(request, **arguments)
            except DeadEndError as error:
                end = error
            except RefusedError as refusal:
                end = DeadEndError("Not just now", refusal.message, status_of(refusal))
            except (*REDIS_FAULTS, DatabaseError):
                busy = RefusedError("busy")
                end = DeadEndError("Not just now", busy.message, status_of(busy))
            return render(request, "records/dead_end.html", {"end": end}, status=end.status)

        return guarded

    return decorate


def count_request(request: HttpRequest) -> None:
    live(rooms().door.count_request(identity.page_visitor(request)))


def count_link(request: HttpRequest, was_right: bool) -> None:
    live(rooms().door.count_link(identity.page_visitor(request), was_right))


def site_time() -> datetime:
    """The rooms' clock, so that every process changes day with the races."""
    try:
        return datetime.fromtimestamp(live(rooms().store.now()) / 1000, UTC)
    except REDIS_FAULTS:
        return timezone.now()


def link_to(request: HttpRequest, path: str) -> dict[str, Any]:
    url = site_url(request) + path
    return {"url": url, "qr": qr_data_uri(url)}
