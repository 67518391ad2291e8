from libc.stdint cimport uint8_t

from solver_ext.state cimport Deal, Move, State

cdef enum:
    # Marks a move that is made only for the sake of the next, which must use it.
    SETUP = 128
    NO_MOVE = 63
    # Four cards can go home, and seven columns take at most two cards each, or four kings.
    MOST_CHOICES = 22

cdef struct Choices:
    uint8_t count
    Move moves[MOST_CHOICES]  # the most promising first

cdef void choose(const Deal* deal, const State* state, Move last, Choices* choices) noexcept nogil
