"""A player's report on another."""

from typing import Any

from channels.db import database_sync_to_async
from django import forms
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from solitaire.identity import page_visitor
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.models import Report
from solitaire.models.moderation import NOTE_LENGTH
from solitaire.moderation import reports
from solitaire.race.refusals import RefusedError
from solitaire.views.lookup import open_room, status_of


class ReportForm(forms.Form):
    player = forms.CharField(max_length=40)
    reason = forms.ChoiceField(choices=Report.Reason.choices)
    note = forms.CharField(max_length=NOTE_LENGTH, required=False)


@require_POST
async def report(request: HttpRequest, code: str) -> JsonResponse:
    form = ReportForm(request.POST)
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        return JsonResponse({"message": f"{field.title()}: {errors[0]}"}, status=400)
    try:
        await _file(request, code, form.cleaned_data)
    except RefusedError as refusal:
        return JsonResponse({"message": refusal.message}, status=status_of(refusal))
    return JsonResponse({"message": "Thank you. A moderator will look at it."})


async def _file(request: HttpRequest, code: str, fields: dict[str, Any]) -> None:
    visitor = page_visitor(request)
    drafted = reports.draft(await open_room(request, code), visitor.player, **fields)
    try:
        await rooms().door.count_report(visitor)
        await database_sync_to_async(reports.file)(drafted)
    except (*REDIS_FAULTS, DatabaseError):
        raise RefusedError("busy") from None
