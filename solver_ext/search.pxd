from libc.stdint cimport uint64_t

from solver_ext.budget cimport Budget
from solver_ext.state cimport Deal, Move, State

cdef enum Outcome:
    WON
    LOST
    GAVE_UP
    UNFINISHED  # only within the search

cdef struct Result:
    Outcome outcome
    uint64_t states
    Move* line  # the caller frees it
    int length

cdef Result search(const Deal* deal, const State* start, Budget* budget) noexcept nogil
