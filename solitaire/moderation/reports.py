from solitaire.models import Report
from solitaire.race.refusals import RefusedError
from solitaire.race.room import Room
from solitaire.race.seating import require_seat


class AlreadySettledError(Exception):
    pass


def draft(room: Room, reporter: str, player: str, reason: str, note: str) -> Report:
    """Someone who has just left can still be reported from the standings."""
    by = require_seat(room, reporter)
    racer = room.race.racer(player) if room.race else None
    subject = room.person(player) or (racer if racer and not racer.bot else None)
    if not subject or player == reporter:
        raise RefusedError("no_such_player")
    return Report(
        reporter=reporter,
        reporter_name=by.name,
        player=player,
        name=subject.name,
        room_code=room.public_code,
        room_phase=room.phase,
        room_names=[person.name for person in room.people],
        reason=reason,
        note=note,
    )


def file(report: Report) -> None:
    """Sending the same report twice files it once."""
    same = {
        name: getattr(report, name) for name in ("reporter", "player", "name", "reason", "note")
    }
    if not Report.objects.filter(outcome="", **same).exists():
        report.save()


def settle(player: str, up_to: int, outcome: str, moderator: str) -> None:
    """One UPDATE decides which of two moderators was first. Reports that came in after `up_to`
    have not been read, and stay open."""
    open_reports = Report.objects.filter(player=player, id__lte=up_to, outcome="")
    if not open_reports.update(outcome=outcome, settled_by=moderator):
        raise AlreadySettledError
