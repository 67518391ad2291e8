"""Writes ended races to SQL."""

from datetime import UTC, datetime

from django.db import transaction

from solitaire.models import Challenge, Deal, Player, Race, Result
from solitaire.race.logs import write_log
from solitaire.race.record import RaceRecord
from solitaire.records import attempts, fairness, publishing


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
    booking = race.booking
    challenge = Challenge.objects.filter(id=booking.challenge or 0).first() if booking else None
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
            "in_turns": race.turn is not None,
            "challenge": challenge,
            "ghost_place": next((one.place for one in ending.standings if one.ghost), None),
        },
    )
    if not is_new:
        return
    hinted = {racer.id for racer in race.racers if racer.hinted}
    people = [racer.id for racer in race.racers if racer.is_person]
    fresh = set() if race.replayed else attempts.note_meetings(row, [*people, *race.left])
    ranked = set() if race.is_practice else fresh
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
            log=write_log(record.logs[standing.id]),
            is_ranked=standing.id in ranked,
            is_daily=standing.id in ranked and bool(booking and booking.closes_at),
            is_contest=len(people) > 1,
            listing=fairness.listing_of(standing, record.logs[standing.id], ending.clock_ms),
        )
        for standing in ending.standings
        if not standing.ghost
    )
    publishing.add_race(row)
