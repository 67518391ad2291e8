"""What every page and action of the dashboard is made from."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from solitaire.live.jobs import REDIS_FAULTS
from solitaire.models import AuditEntry
from solitaire.models.moderation import REASON_LENGTH
from solitaire.moderation.names import BadNameError
from solitaire.moderation.reports import AlreadySettledError
from solitaire.race.refusals import RefusedError

PAGE_SIZE = 20
REDIS_DOWN = "Redis does not answer, so live rooms are out of reach. Try again shortly."
_GONE = {
    "unknown_room": "That room has gone.",
    "room_closed": "That room has closed.",
    "no_such_player": "That player is no longer there.",
    "wrong_phase": "No race is running there now.",
}

View = Callable[..., HttpResponse]


class DeclinedError(Exception):
    """An action that cannot be done, with what to tell the moderator."""


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=REASON_LENGTH)


class OptionalReasonForm(forms.Form):
    reason = forms.CharField(max_length=REASON_LENGTH, required=False)


def page(template: str) -> Callable[[Callable[..., dict[str, Any]]], View]:
    def decorate(context_of: Callable[..., dict[str, Any]]) -> View:
        @require_safe
        @wraps(context_of)
        def view(request: HttpRequest, **arguments: object) -> HttpResponse:
            try:
                return render(request, f"dashboard/{template}", context_of(request, **arguments))
            except (RefusedError, DeclinedError) as error:
                problem, status = _problem(error), 404
            except REDIS_FAULTS:
                problem, status = REDIS_DOWN, 503
            return render(request, "dashboard/problem.html", {"problem": problem}, status=status)

        return view

    return decorate


def action(form_class: type[forms.Form]) -> Callable[[Callable[..., str]], View]:
    """The function gets the form's fields, and returns what to say when it is done."""

    def decorate(act: Callable[..., str]) -> View:
        @require_POST
        @wraps(act)
        def view(request: HttpRequest, **arguments: object) -> HttpResponse:
            try:
                fields = _cleaned(form_class(request.POST))
                messages.success(request, act(request, **arguments, **fields))
            except (RefusedError, DeclinedError, BadNameError, AlreadySettledError) as error:
                messages.error(request, _problem(error))
            except REDIS_FAULTS:
                messages.error(request, REDIS_DOWN)
            back = request.POST.get("back", "")
            return redirect(
                back if back.startswith("/admin/") and back.isprintable() else "/admin/"
            )

        return view

    return decorate


def record(request: HttpRequest, what: str, subject: str = "", reason: str = "") -> None:
    moderator = request.user.get_username()
    AuditEntry.objects.create(moderator=moderator, action=what, subject=subject, reason=reason)


def paged(request: HttpRequest, items: Any) -> Page[Any]:  # noqa: ANN401
    return Paginator(items, PAGE_SIZE).get_page(request.GET.get("page"))


def search_text(request: HttpRequest) -> str:
    return request.GET.get("q", "").replace("\0", "").strip()


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise DeclinedError(f"Nothing was done. {form[field].label}: {errors[0]}")
    return form.cleaned_data


def _problem(error: Exception) -> str:
    if isinstance(error, AlreadySettledError):
        return "Those reports have been settled already. Nothing more was done."
    return _GONE.get(error.code, error.message) if isinstance(error, RefusedError) else str(error)
