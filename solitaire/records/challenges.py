"""A challenge: a link to somebody's run, to be raced as a ghost."""

from typing import NamedTuple

from django.db.models import Q, QuerySet
from msgspec.structs import replace

from solitaire import identity
from solitaire.models import Challenge, Player, Result
from solitaire.race.room import Booking, Ghost
from solitaire.records import boards, daily, links, scoring
from solitaire.records.boards import Row

OUTCOMES_SHOWN = 20


class Outcome(NamedTuple):
    name: str
    score: str
    verdict: str  # for the taker: "won", "lost" or "tied"
    is_ranked: bool
    is_mine: bool


def path_to(secret: str, race_id: str) -> str:
    return f"/c/{_token(secret, race_id)}"


def send(secret: str, run: Result) -> str:
    """The path of its link, which is the same each time."""
    link_hash = identity.digest(_token(secret, run.race_id))
    Challenge.objects.get_or_create(run=run, defaults={"link_hash": link_hash})
    return path_to(secret, run.race_id)


def find(token: str) -> Challenge | None:
    found = Challenge.objects.select_related("run__race__deal")
    return found.filter(link_hash=identity.digest(token)).first()


def is_withdrawn(challenge: Challenge) -> bool:
    return not boards.visible(Result.objects.filter(id=challenge.run_id)).exists()


def booking(challenge: Challenge, page: str) -> Booking:
    run = challenge.run
    ghost = Ghost(run.name, run.log, run.race.clock_ms)
    booked = daily.book(run.race.deal, "Race the ghost", page)
    return replace(booked, challenge=challenge.id, ghost=ghost)


def outcomes(challenge: Challenge, me: Player | None) -> list[Outcome]:
    """Newest first: everyone's for the sender, and for anyone else their own."""
    if me is None:
        return []
    takes = boards.visible(Result.objects.filter(race__challenge=challenge))
    if me.id != challenge.run.player_id:
        takes = takes.filter(player=me)
    newest = takes.select_related("race").defer("log").order_by("-id")[:OUTCOMES_SHOWN]
    return [
        Outcome(one.name, score_of(one), verdict_of(one), one.is_ranked, one.player_id == me.id)
        for one in newest
    ]


def table_of_times(challenge: Challenge, me: Player | None) -> list[Row]:
    """Each sender and taker of a link to the deal, by their first run."""
    on_deal = Result.objects.filter(race__deal=challenge.run.race.deal_id)
    linked = on_deal.filter(Q(race__challenge__isnull=False) | Q(challenge__isnull=False))
    rows: dict[str, Row] = {}
    for run in _oldest_first(boards.visible(linked)):
        score = scoring.Score(scoring.run_value(run.finished_ms, run.cards_home), run.hinted)
        who = run.player_id or f"former {run.id}"
        rows.setdefault(who, Row(who, run.name, score, note="" if run.is_ranked else "practice"))
    return boards.placed(rows.values(), me)


def score_of(run: Result) -> str:
    return scoring.in_words(scoring.run_value(run.finished_ms, run.cards_home))


def verdict_of(take: Result) -> str:
    if take.place == take.race.ghost_place:
        return "tied"
    return "won" if take.place == 1 else "lost"


def _oldest_first(results: QuerySet[Result]) -> QuerySet[Result]:
    return results.defer("log").order_by("-is_ranked", "id")


def _token(secret: str, race_id: str) -> str:
    return links.token_for(secret, f"challenge {race_id}")
