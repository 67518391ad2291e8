from solver_ext.cards cimport Cards
from solver_ext.state cimport Deal, Line, Move
from solver_ext.walk cimport Walk

cdef enum:
    MOST_STRIDES = 52
    AS_GUIDE = 63  # in place of a stride's move: see `imitate`

cdef struct Stage:
    Walk walk
    int length  # of the line so far
    Move move  # the one that ends the next stride
    Cards home  # just before that move

# The best line so far, cut into strides.
cdef struct Guide:
    const Deal* deal
    Line line
    int taps
    int strides
    Stage stages[MOST_STRIDES + 1]  # by the number of strides made

cdef void follow(Guide* self, const Walk* start) noexcept nogil
cdef bint imitate(const Guide* self, int made, Walk* walk, Line* line) noexcept nogil
cdef void branch_off(Guide* self, int fork, const Move* strides) noexcept nogil
