from libc.stdint cimport uint64_t

from solver_ext.state cimport Deal, State

cdef int count_wins(const Deal* deal, const State* start, int games, uint64_t seed) noexcept nogil
