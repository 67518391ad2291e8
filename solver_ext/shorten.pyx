# cython: language_level=3, cdivision=True
"""Shortens a winning line by ever wider sweeps, each guided by the best line so far."""

from libc.stdlib cimport realloc

from solver_ext.beam cimport NARROW, Course, sweep
from solver_ext.budget cimport claim, cpu_ms, release
from solver_ext.detours cimport drop_detours
from solver_ext.estimate cimport TAP, prepare
from solver_ext.guide cimport follow
from solver_ext.state cimport Move

cdef enum:
    NARROWEST = 16
    WIDEST = 16384
    DETOURS_MS = 1  # kept back from the sweeps
    # For each card that the guide has moved and a walk has not:
    STRONG_PULL = 10 * TAP
    GENTLE_PULL = 7 * TAP // 4


cdef void shorten(const Deal* deal, const Walk* start, Line* line, Budget* budget) noexcept nogil:
    """The line still wins whenever the time or the memory runs out. Its buffer may move."""
    cdef Course* course = <Course*>claim(budget, sizeof(Course))
    if not course:
        return
    course.guide.deal = deal
    course.budget = budget
    course.relaxed.spare = start.state.talon
    course.guide.line = line[0]
    prepare(&course.estimator, deal, &start.state)
    follow(&course.guide, start)
    # A line with fewer taps may have more moves, but never more moves than taps.
    course.guide.line.moves = <Move*>realloc(line.moves, course.guide.taps + 1)
    if course.guide.line.moves:
        budget.deadline -= DETOURS_MS
        widen(course)
        budget.deadline = max(budget.deadline, cpu_ms()) + DETOURS_MS
        line[0] = course.guide.line
        drop_detours(deal, start, line, budget)
    release(budget, course, sizeof(Course))


cdef void widen(Course* course) noexcept nogil:
    """No pull finds wins far from the guide, and a strong one is sure to find something."""
    cdef int width = NARROWEST
    while (
        width <= WIDEST
        and sweep(course, width, 0) == NARROW
        and sweep(course, width, STRONG_PULL) == NARROW
        and sweep(course, width, GENTLE_PULL) == NARROW
    ):
        width *= 4
