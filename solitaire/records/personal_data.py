"""Everything that is kept about a player: handing it over, and deleting it."""

from typing import Any

from django.db import transaction
from django.db.models import F

from solitaire.models import (
    AuditEntry,
    Ban,
    BoardEntry,
    Challenge,
    Meeting,
    Player,
    Race,
    Report,
    Result,
)
from solitaire.records import friends, publishing

EXPORT_FORMAT = 1
FORMER_PLAYER = "Former player"


def export(me: Player) -> dict[str, Any]:
    circle = friends.circle_of(me)
    races = me.results.order_by("id").values(
        *("race", "name", "place", "cards_home", "finished_ms", "stopped", "hinted"),
        *("is_ranked", "is_daily", "is_contest", "listing", "log"),
        room=F("race__room_code"),
        dealt_at=F("race__dealt_at"),
        draw=F("race__deal__draw"),
        deal=F("race__deal"),
        review=F("analysis__finding"),
    )
    about_me = ("name", "reason", "made_at")
    return {
        "joinme_player": EXPORT_FORMAT,
        "player": Player.objects.values().get(id=me.id),
        "races": list(races),
        "deals_met": list(Meeting.objects.filter(player=me).values("deal", "race_id", "room_code")),
        "challenges": list(Challenge.objects.filter(run__player=me).values(race=F("run__race"))),
        "public_boards": list(BoardEntry.objects.filter(player=me).values("board", "score")),
        **{
            kind: [{"id": other.id, "name": other.name} for other in others]
            for kind, others in circle._asdict().items()
        },
        "reports_sent": list(Report.objects.filter(reporter=me.id).values(*about_me, "note")),
        # Without the note, which could give away who wrote it.
        "reports_received": list(Report.objects.filter(player=me.id).values(*about_me, "outcome")),
        "bans": list(Ban.objects.filter(player=me.id).values(*about_me, "ends_at", "is_lifted")),
        "moderation": list(
            AuditEntry.objects.filter(subject__contains=f"({me.id})").values(
                "at", "action", "reason"
            )
        ),
    }


@transaction.atomic
def delete(me: Player) -> None:
    """A race stays, under a neutral name, only if it is also part of someone else's history."""
    publishing.set_public(me.id, False)
    others = Result.objects.exclude(player=None).exclude(player=me)
    alone = (
        Race.objects.filter(results__player=me)
        .exclude(id__in=others.filter(race__results__player=me).values("race"))
        .exclude(
            id__in=others.filter(race__challenge__run__player=me).values(
                "race__challenge__run__race"
            )
        )
        .exclude(challenge__run__in=others)
    )
    Race.objects.filter(id__in=list(alone.values_list("id", flat=True))).delete()
    me.results.update(name=FORMER_PLAYER)
    Report.objects.filter(reporter=me.id).update(reporter_name=FORMER_PLAYER)
    me.delete()
