"""Who has met which deal. Only the first meeting can count."""

from collections.abc import Collection

from django.utils import timezone

from solitaire.models import DailyDeal, Deal, Meeting, Player, Race


def claim(player: str, deal: int, race_id: str, room_code: str) -> bool:
    """Whether this race is the player's first on the deal. Of two that ask at once, one is."""
    # A room can outlast either row: its player may be deleted, or the database restored.
    if not (Player.objects.filter(id=player).exists() and Deal.objects.filter(id=deal).exists()):
        return False
    first, _ = Meeting.objects.get_or_create(
        player_id=player, deal_id=deal, defaults={"race_id": race_id, "room_code": room_code}
    )
    return first.race_id == race_id


def note_meetings(race: Race, players: Collection[str]) -> set[str]:
    """Returns those to whom the race's deal was new."""
    known = Player.objects.filter(id__in=players)
    Meeting.objects.bulk_create(
        (
            Meeting(player=one, deal=race.deal, race_id=race.id, room_code=race.room_code)
            for one in known
        ),
        ignore_conflicts=True,
    )
    firsts = Meeting.objects.filter(player__in=players, deal=race.deal, race_id=race.id)
    return set(firsts.values_list("player", flat=True))


def meeting(player: str, deal: int) -> Meeting | None:
    return Meeting.objects.filter(player=player, deal=deal).first()


def can_still_rank(player_id: str, deal_id: int) -> bool:
    """True until the player's first race on the deal has ended, or its day as a daily deal has.

    Any deal that they have not met may reach them as a challenge.
    """
    if met := meeting(player_id, deal_id):
        return not Race.objects.filter(id=met.race_id).exists()
    return not DailyDeal.objects.filter(deal=deal_id, day__lt=timezone.now().date()).exists()
