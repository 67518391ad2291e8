from solver_ext.budget cimport Budget
from solver_ext.estimate cimport Estimator
from solver_ext.guide cimport Guide
from solver_ext.relaxed cimport Relaxed

# What lasts from one sweep to the next.
cdef struct Course:
    Budget* budget
    Guide guide
    Estimator estimator
    Relaxed relaxed

cdef enum Sweep:
    NARROW  # A wider beam would have kept more.
    COMPLETE
    STOPPED  # by the time or the memory

cdef Sweep sweep(Course* course, int width, int pull) noexcept nogil
