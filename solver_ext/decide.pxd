from libc.stdint cimport uint64_t

from solver_ext.budget cimport Budget
from solver_ext.search cimport Outcome
from solver_ext.state cimport Deal, Line, State

cdef struct Result:
    Outcome outcome
    uint64_t states
    Line line  # of a win; the caller frees its moves

cdef Result decide(const Deal* deal, const State* start, Budget* budget) noexcept nogil
