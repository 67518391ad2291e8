"""Friendships and blocks. Each side keeps its own wish, so two who ask at once are friends."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q

from solitaire import identity
from solitaire.models import Player, Tie
from solitaire.records import links


class Circle(NamedTuple):
    friends: list[Player]
    asking: list[Player]  # who wait for this player's answer
    asked: list[Player]
    blocked: list[Player]


def circle_of(me: Player) -> Circle:
    own = list(me.ties.select_related("other").order_by("other__name"))
    wishes = me.ties_to.filter(is_block=False).select_related("player").order_by("id")
    wishing = {tie.player_id: tie.player for tie in wishes}
    wanted = [tie.other for tie in own if not tie.is_block]
    answered = {tie.other_id for tie in own}
    return Circle(
        friends=[other for other in wanted if other.id in wishing],
        asking=[other for other in wishing.values() if other.id not in answered],
        asked=[other for other in wanted if other.id not in wishing],
        blocked=[tie.other for tie in own if tie.is_block],
    )


def ask(me: Player, other: Player) -> bool:
    """Whether they are now friends. Someone who is blocked seems only to be kept waiting."""
    Tie.objects.update_or_create(player=me, other=other, defaults={"is_block": False})
    return Tie.objects.filter(player=other, other=me, is_block=False).exists()


def part(me: Player, other: Player) -> None:
    """Ends a friendship, or withdraws or declines a request."""
    between = Q(player=me, other=other) | Q(player=other, other=me)
    Tie.objects.filter(between, is_block=False).delete()


@transaction.atomic
def block(me: Player, other: Player) -> None:
    part(me, other)
    Tie.objects.update_or_create(player=me, other=other, defaults={"is_block": True})


@transaction.atomic
def unblock(me: Player, other: Player) -> None:
    if Tie.objects.filter(player=me, other=other, is_block=True).delete()[0]:
        part(me, other)  # a request made while blocked stays unseen


def link_path(me: Player, secret: str) -> str:
    token = links.token_for(secret, f"friend {me.friend_link_number}")
    if me.friend_link_hash != (link_hash := identity.digest(token)):
        Player.objects.filter(id=me.id).update(friend_link_hash=link_hash)
    return f"/f/{token}"


def renew_link(me: Player) -> None:
    number = F("friend_link_number") + 1
    Player.objects.filter(id=me.id).update(friend_link_number=number, friend_link_hash="")


def owner_of(token: str) -> Player | None:
    return Player.objects.filter(friend_link_hash=identity.digest(token)).first()
