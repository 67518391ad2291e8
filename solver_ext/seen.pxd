from libc.stdint cimport uint64_t

from solver_ext.budget cimport Budget
from solver_ext.state cimport Deal, State

cdef struct Seen:
    uint64_t* slots
    size_t size
    size_t used
    size_t limit  # the table grows when this many are used

cdef enum Visit:
    NEW
    KNOWN
    NO_ROOM

cdef Visit visit(Seen* seen, Budget* budget, const Deal* deal, const State* state) noexcept nogil
cdef void expect(const Seen* seen, uint64_t key) noexcept nogil
cdef void forget_all(Seen* seen, Budget* budget) noexcept nogil
