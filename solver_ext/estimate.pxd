from solver_ext.state cimport COLUMNS, Deal, State
from solver_ext.walk cimport Walk

cdef enum:
    TAP = 16  # Estimates are in sixteenths of a tap.

cdef struct Estimator:
    int draw
    # By column and by its number of unmoved cards:
    int blockers[COLUMNS][COLUMNS + 1]
    int burden[COLUMNS][COLUMNS + 1]

cdef void prepare(Estimator* self, const Deal* deal, const State* start) noexcept nogil
cdef int least_taps(const Estimator* self, const Walk* walk) noexcept nogil
cdef int promise(const Estimator* self, const Walk* walk) noexcept nogil
