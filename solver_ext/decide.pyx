# cython: language_level=3, cdivision=True
"""Decides a position. In draw three, a search of the same cards in draw one runs alongside."""

from libc.stdint cimport UINT64_MAX

from solver_ext.search cimport (
    GAVE_UP,
    LOST,
    UNFINISHED,
    WON,
    Search,
    advance,
    begin,
    end,
    winning_line,
)
from solver_ext.state cimport DRAW_ONE_LOSS

cdef enum:
    STATES_PER_TURN = 1024


cdef Result decide(const Deal* deal, const State* start, Budget* budget) noexcept nogil:
    cdef Result result = Result(GAVE_UP, 0, Line(NULL, 0))
    cdef Search* search = begin(deal, start, budget)
    if not search:
        return result
    if deal.draw == 3 and deal.rules & DRAW_ONE_LOSS and lost_in_draw_one(search, start, &result):
        result.outcome = LOST
    else:
        result.outcome = advance(search, UINT64_MAX)
    if result.outcome == WON:
        result.line = winning_line(search)
        if not result.line.moves:
            result.outcome = GAVE_UP
    result.states += search.states
    end(search)
    return result


cdef bint lost_in_draw_one(Search* search, const State* start, Result* result) noexcept nogil:
    """Takes turns with the real search until either has an outcome.

    Sound: draw one reaches every talon card, so it can copy any win in draw three. Its losses
    are far cheaper to prove, because its talon moves can wait.
    """
    if advance(search, STATES_PER_TURN) != UNFINISHED:
        return False
    cdef Deal easier = search.deal[0]
    easier.draw = 1
    cdef Search* other = begin(&easier, start, search.budget)
    if not other:
        return False
    while advance(other, search.states) == UNFINISHED:
        if advance(search, other.states + STATES_PER_TURN) != UNFINISHED:
            break
    cdef bint lost = other.outcome == LOST
    result.states += other.states
    end(other)
    return lost
