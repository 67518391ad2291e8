# cython: language_level=3, cdivision=True
"""Drops the moves that a line wins without. A beam that is cut short can leave one in."""

from libc.limits cimport INT_MAX
from libc.string cimport memmove

from solver_ext.budget cimport out_of_time
from solver_ext.state cimport CARD_BITS, Move, is_legal, is_won
from solver_ext.walk cimport step

cdef enum:
    NONE = -1


cdef void drop_detours(
    const Deal* deal, const Walk* start, Line* line, Budget* budget
) noexcept nogil:
    """Tries the line without each move, and without both it and the same card's next."""
    cdef int taps = taps_without(deal, start, line, NONE, NONE)
    cdef int again, at = 0
    while at < line.length and not out_of_time(budget):
        again = next_of_card(line, at)
        if again != NONE and taps_without(deal, start, line, at, again) < taps:
            remove(line, again)
        elif again == NONE or taps_without(deal, start, line, at, NONE) >= taps:
            at += 1
            continue
        remove(line, at)
        taps = taps_without(deal, start, line, NONE, NONE)
        at = 0  # An earlier move may have served only this one.


cdef int next_of_card(const Line* line, int at) noexcept nogil:
    cdef int later
    for later in range(at + 1, line.length):
        if not (line.moves[later] ^ line.moves[at]) & CARD_BITS:
            return later
    return NONE


cdef int taps_without(
    const Deal* deal, const Walk* start, const Line* line, int one, int other
) noexcept nogil:
    """`INT_MAX` unless the remaining moves win."""
    cdef Walk walk = start[0]
    cdef int at
    for at in range(line.length):
        if at != one and at != other:
            if not is_legal(deal, &walk.state, line.moves[at]):
                return INT_MAX
            step(deal, &walk, line.moves[at], NULL)
    return walk.taps if is_won(&walk.state) else INT_MAX


cdef void remove(Line* line, int at) noexcept nogil:
    line.length -= 1
    memmove(line.moves + at, line.moves + at + 1, (line.length - at) * sizeof(Move))
