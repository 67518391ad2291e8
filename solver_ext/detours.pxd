from solver_ext.budget cimport Budget
from solver_ext.state cimport Deal, Line
from solver_ext.walk cimport Walk

cdef void drop_detours(
    const Deal* deal, const Walk* start, Line* line, Budget* budget
) noexcept nogil
