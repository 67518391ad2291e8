"""The queue of games to analyse. One is analysed at a time, so hints always find a free thread."""

from functools import partial

import msgspec

from solitaire.deals.chains import Chain
from solitaire.deals.solver import solve_briefly
from solitaire.klondike.table import deal
from solitaire.models import Analysis, Race
from solitaire.review.blame import examine
from solitaire.review.games import kept_steps, log_of

BUDGET_MS = 1500
SHORTEN_MS = 100

CHAIN = Chain("reviews:chain", "joinme.analyse_a_game")


def findings(race: Race) -> dict[int, object]:
    """By result, for each game that was not finished; None until it has been analysed."""
    unfinished = race.results.filter(finished_ms=None, analysis=None)
    Analysis.objects.bulk_create(
        (Analysis(result=one) for one in unfinished), ignore_conflicts=True
    )
    return dict(Analysis.objects.filter(result__race=race).values_list("result", "finding"))


def analyse_a_game() -> bool:
    """False if none was waiting."""
    waiting = Analysis.objects.filter(finding__isnull=True)
    if not (analysis := waiting.select_related("result__race__deal").order_by("id").first()):
        return False
    dealt = analysis.result.race.deal
    actions = [action for _, action in log_of(analysis.result)]
    steps = kept_steps(deal(dealt.cards.split(), dealt.draw), actions)
    search = partial(solve_briefly, budget_ms=BUDGET_MS, shorten_ms=SHORTEN_MS)
    finding = examine(steps, dealt.line.split(), search)
    waiting.filter(id=analysis.id).update(finding=msgspec.to_builtins(finding))
    return True
