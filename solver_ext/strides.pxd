from solver_ext.cards cimport Cards
from solver_ext.state cimport Deal, Line, Move, State
from solver_ext.walk cimport Walk

cdef struct Strides:
    Cards to_home
    Cards to_column
    Cards leavers  # loose cards that seem able to go home

cdef Strides strides_from(const Deal* deal, const State* state) noexcept nogil
cdef bint stride(const Deal* deal, Walk* walk, Move move, Cards leavers, Line* line) noexcept nogil
cdef void send_idle_home(const Deal* deal, Walk* walk, Line* line) noexcept nogil
