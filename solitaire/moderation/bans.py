from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import dateformat, timezone

from solitaire.models import Ban


def in_force() -> QuerySet[Ban]:
    return Ban.objects.filter(ends_at__gt=timezone.now())


def longest_on(player: str = "", address: str = "") -> Ban | None:
    matches = Q(player=player) | Q(address=address) if address else Q(player=player)
    return in_force().filter(matches).order_by("-ends_at").first()


def told(ban: Ban, by_address: bool = False) -> str:
    """Whoever merely shares the address is not told that they did it."""
    who = "This network is" if by_address else "You are"
    return f"{who} banned until {_moment(ban.ends_at)}. Reason: {ban.reason}"


def _moment(time: datetime) -> str:
    return dateformat.format(time, r"j F Y, H:i \U\T\C")
