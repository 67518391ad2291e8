from libc.stdint cimport uint64_t

from solver_ext.budget cimport Budget
from solver_ext.choices cimport Choices
from solver_ext.relaxed cimport Relaxed
from solver_ext.seen cimport Seen
from solver_ext.state cimport Deal, Line, Move, State

cdef enum:
    LEVELS = 29  # by unmoved cards, from 0 to 28

cdef enum Outcome:
    UNFINISHED
    WON
    LOST
    GAVE_UP

cdef struct Frame:
    State state
    Choices choices
    unsigned char tried
    Move move  # the one that led here
    int parent
    int behind  # the next in its queue

cdef struct Queue:
    int head
    int tail

cdef struct Search:
    const Deal* deal
    Budget* budget
    Frame* frames  # those of earlier dives, then the current dive's stack
    int count
    int capacity
    Queue waiting[LEVELS]
    Outcome outcome
    int origin  # of the next dive
    int level  # the queue served last
    uint64_t states
    uint64_t steps
    Seen seen
    Relaxed relaxed

cdef Search* begin(const Deal* deal, const State* start, Budget* budget) noexcept nogil
cdef Outcome advance(Search* self, uint64_t states) noexcept nogil
cdef Line winning_line(const Search* self) noexcept nogil
cdef void end(Search* self) noexcept nogil
