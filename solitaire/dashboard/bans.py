from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from solitaire.dashboard.pages import (
    DeclinedError,
    OptionalReasonForm,
    action,
    page,
    paged,
    record,
)
from solitaire.dashboard.queue import VerdictForm, name_of, settle
from solitaire.live.bulletins import Bulletin
from solitaire.live.from_threads import apply_where_seated, live
from solitaire.live.service import rooms
from solitaire.models import Ban, Player
from solitaire.moderation import bans
from solitaire.race.commands import Expel


class BanForm(VerdictForm):
    until = forms.DateField()
    by_address = forms.BooleanField(required=False)


@page("bans.html")
def bans_page(request: HttpRequest) -> dict[str, Any]:
    return {"page": paged(request, Ban.objects.order_by("-ends_at", "-id"))}


@action(BanForm)
def ban(
    request: HttpRequest, player: str, up_to: int | None, reason: str, until: date, by_address: bool
) -> str:
    name, ends_at = name_of(player), datetime.combine(until, time(), UTC)
    if ends_at <= timezone.now():
        raise DeclinedError("Nothing was done. A ban must end after today.")
    address = _address_of(player) if by_address else ""
    live(rooms().store.now())  # with Redis down, nothing is settled
    with transaction.atomic():
        settle(request, player, up_to, "banned")
        made = Ban.objects.create(
            player=player,
            name=name,
            address=address,
            reason=reason,
            made_by=request.user.get_username(),
            ends_at=ends_at,
        )
        what = "banned a player and their address" if address else "banned a player"
        record(request, what, f"{name} ({player}) until {until}", reason)
    _tell_the_door(made)
    live(rooms().bulletins.send(Bulletin("ban", bans.told(made), player=player)))
    if address:
        live(rooms().bulletins.send(Bulletin("ban", bans.told(made, True), address=address)))
    apply_where_seated(player, Expel(player, None))
    return f"{name} is banned until {until}."


@action(OptionalReasonForm)
def lift(request: HttpRequest, ban_id: int, reason: str) -> str:
    live(rooms().store.now())  # with Redis down, the door would go on refusing
    with transaction.atomic():
        if not bans.in_force().filter(id=ban_id).update(ends_at=timezone.now(), is_lifted=True):
            raise DeclinedError("That ban is over already.")
        lifted = Ban.objects.get(id=ban_id)
        record(request, "lifted a ban", f"{lifted.name} ({lifted.player})", reason)
    _tell_the_door(lifted)
    return f"The ban on {lifted.name} is lifted."


def _address_of(player: str) -> str:
    if not (address := Player.objects.filter(id=player).values_list("address", flat=True).first()):
        raise DeclinedError("Nothing was done. That player's address is no longer kept.")
    return address


def _tell_the_door(changed: Ban) -> None:
    """Another ban on the same player or address may outlast the one that changed."""
    for whom, by_address in ((changed.player, False), (changed.address, True)):
        if longest := bans.longest_on(whom, whom):
            live(rooms().bulletins.bar(whom, bans.told(longest, by_address), longest.ends_at))
        elif whom:
            live(rooms().bulletins.unbar(whom))
