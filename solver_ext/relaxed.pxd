from libc.stdint cimport uint8_t

from solver_ext.cards cimport Cards
from solver_ext.state cimport LAYOUTS, Deal, State

cdef struct Relaxed:
    Cards spare  # in the talon at the start of the search
    uint8_t known[LAYOUTS]  # zeroed before use

cdef bint may_win(Relaxed* game, const Deal* deal, const State* state) noexcept nogil
