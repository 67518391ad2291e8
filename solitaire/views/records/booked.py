"""The room of one in which a daily deal or a challenge is played."""

from collections.abc import Callable
from contextlib import suppress

from django.http import HttpRequest, HttpResponse

from solitaire import identity
from solitaire.live.from_threads import live
from solitaire.live.service import rooms
from solitaire.models import Player
from solitaire.race.commands import Join
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Booking
from solitaire.records import attempts
from solitaire.views.records.players import enrol, secret_of, signed_in


def open_room(request: HttpRequest, book: Callable[[], Booking]) -> HttpResponse:
    """Or goes back to the room in which their first attempt at the deal is still running."""
    secret = secret_of(request)
    live(rooms().door.count_new_room(identity.page_visitor(request)))
    me, booking = enrol(request, secret), book()
    code = running_attempt(me, booking.deal.id) or live(
        rooms().create(me.id, Join(me.name, solo=True, booking=booking))
    )
    return signed_in(request, secret, f"/r/{code}")


def running_attempt(me: Player, deal: int) -> str | None:
    """The code of its room."""
    if met := attempts.meeting(me.id, deal):
        with suppress(RefusedError):
            room = live(rooms().store.load(met.room_code)).room
            if room.running_race and room.running_race.id == met.race_id and room.person(me.id):
                return room.public_code
    return None
