"""Writes ended races to SQL."""

from datetime import UTC, datetime

from django.db import transaction

from solitaire.models import Deal, Player, Race, Result
from solitaire.race.record import RaceRecord


@transaction.atomic
def save_race(record: RaceRecord) -> None:
    """Safe to repeat: the race's id is its primary key."""
    race, ending = record.race, record.race.ending
    if ending is None:
        raise ValueError(f"race {race.id} has not ended")
    if Race.objects.filter(id=race.id).exists():
        return
    # A database restored from a backup may lack the deal and some of the players.
    deal, ended_at = race.deal, datetime.fromtimestamp(ending.at / 1000, UTC)
    cards = {"draw": deal.draw, "cards": deal.cards}
    deal_row = Deal.objects.filter(id=deal.id, **cards).first() or Deal.objects.create(
        **cards, line=deal.line, taken_at=ended_at
    )
    known = Player.objects.in_bulk([standing.id for standing in ending.standings])
    row, is_new = Race.objects.get_or_create(
        id=race.id,
        defaults={
            "room_code": record.room_code,
            "deal": deal_row,
            "replayed": race.replayed,
            "limit_ms": race.limit_ms,
            "dealt_at": datetime.fromtimestamp(race.dealt_at / 1000, UTC),
            "ended_at": ended_at,
            "clock_ms": ending.clock_ms,
            "end_reason": ending.reason,
        },
    )
    if not is_new:
        return
    hinted = {racer.id for racer in race.racers if racer.hinted}
    Result.objects.bulk_create(
        Result(
            race=row,
            player=known.get(standing.id),
            name=standing.name,
            bot_level=standing.bot or "",
            place=standing.place,
            cards_home=standing.home,
            finished_ms=standing.finished_ms,
            stopped=standing.stopped,
            hinted=standing.id in hinted,
            log=" ".join(f"{at_ms}:{action}" for at_ms, action in record.logs[standing.id]),
        )
        for standing in ending.standings
    )
