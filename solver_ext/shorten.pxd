from solver_ext.budget cimport Budget
from solver_ext.state cimport Deal, Move, State

cdef int shorten(
    const Deal* deal, const State* start, Move* line, int length, Budget* budget
) noexcept nogil
