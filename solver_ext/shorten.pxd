from solver_ext.budget cimport Budget
from solver_ext.state cimport Deal
from solver_ext.walk cimport Line, Walk

cdef void shorten(const Deal* deal, const Walk* start, Line* line, Budget* budget) noexcept nogil
