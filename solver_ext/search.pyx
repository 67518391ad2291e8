# cython: language_level=3, cdivision=True
"""Decides a position by depth-first dives that share one table.

Plain depth-first search can spend minutes below one bad early move. So a dive is cut short after
a slice of states, its frames wait in queues, and the next dive starts from one of them. Unlike a
restart this repeats nothing: a loss costs what it would have cost in a single dive.
"""

from libc.stdlib cimport malloc
from libc.string cimport memcpy, memset

from solver_ext.budget cimport claim, out_of_time, release
from solver_ext.choices cimport NO_MOVE, SETUP, choose
from solver_ext.relaxed cimport may_win
from solver_ext.seen cimport KNOWN, NO_ROOM, expect, forget_all, visit
from solver_ext.state cimport COLUMNS, EASIER_GAME, is_won, likely_key, play

cdef enum:
    NONE = -1
    FIRST_FRAMES = 256
    CACHED_SLOTS = 32768  # A table this small stays in the processor's cache.
    STEPS_PER_CLOCK_CHECK = 2048
    SHORTEST_SLICE = 128
    # Slices lengthen with the search, so that waiting frames stay few beside the table.
    SLICE_SHARE = 256


cdef Search* begin(const Deal* deal, const State* start, Budget* budget) noexcept nogil:
    """NULL if there is no memory for it."""
    cdef Search* self = <Search*>claim(budget, sizeof(Search))
    if not self:
        return NULL
    self.deal = deal
    self.budget = budget
    self.relaxed.spare = start.talon
    memset(self.waiting, NONE, sizeof(self.waiting))
    self.outcome = enter(self, start, NONE, NO_MOVE)
    self.origin = 0 if self.count else NONE
    return self


cdef Outcome advance(Search* self, uint64_t states) noexcept nogil:
    """Dives until it has an outcome or that many states. A win leaves its position on top."""
    cdef int first_new, at
    while self.outcome == UNFINISHED and self.states < states:
        if self.origin == NONE:
            self.outcome = LOST
            break
        first_new = self.count
        self.outcome = dive(self, self.origin)
        enqueue(self, self.origin)
        for at in range(first_new, self.count):
            enqueue(self, at)
        self.origin = dequeue(self)
    return self.outcome


cdef void end(Search* self) noexcept nogil:
    if self:
        forget_all(&self.seen, self.budget)
        release(self.budget, self.frames, self.capacity * sizeof(Frame))
        release(self.budget, self, sizeof(Search))


cdef Outcome dive(Search* self, int origin) noexcept nogil:
    """Searches below one frame until that is done or the slice is spent."""
    cdef uint64_t stop = self.states + SHORTEST_SLICE + self.states // SLICE_SHARE
    cdef int floor = self.count
    cdef int at
    cdef Frame* frame
    cdef State state
    cdef Move move
    cdef Outcome outcome = UNFINISHED
    while outcome == UNFINISHED and self.states < stop:
        if self.steps % STEPS_PER_CLOCK_CHECK == 0 and out_of_time(self.budget):
            return GAVE_UP
        self.steps += 1
        at = self.count - 1 if self.count > floor else origin
        frame = &self.frames[at]
        if frame.tried < frame.choices.count:
            move = frame.choices.moves[frame.tried]
            frame.tried += 1
            state = frame.state
            play(self.deal, &state, move)
            outcome = enter(self, &state, at, move)
        elif at == origin:
            break
        else:
            self.count -= 1
    return outcome


cdef inline Outcome enter(Search* self, const State* state, int parent, Move move) noexcept nogil:
    """Pushes a frame for a position, unless it is hopeless or was met before."""
    cdef Frame* frame
    cdef int at
    if self.deal.rules & EASIER_GAME and not may_win(&self.relaxed, self.deal, state):
        return UNFINISHED
    if not move & SETUP:
        found = visit(&self.seen, self.budget, self.deal, state)
        if found == KNOWN:
            return UNFINISHED
        if found == NO_ROOM:
            return GAVE_UP
    if self.count == self.capacity and not grow_frames(self):
        return GAVE_UP
    frame = &self.frames[self.count]
    self.count += 1
    self.states += 1
    frame.state = state[0]
    frame.parent = parent
    frame.move = move
    frame.tried = 0
    choose(self.deal, state, move, &frame.choices)
    if self.seen.size > CACHED_SLOTS:
        for at in range(frame.choices.count):
            expect(&self.seen, likely_key(self.deal, state, frame.choices.moves[at]))
    return WON if is_won(state) else UNFINISHED


cdef bint grow_frames(Search* self) noexcept nogil:
    cdef int capacity = max(2 * self.capacity, <int>FIRST_FRAMES)
    cdef Frame* frames = <Frame*>claim(self.budget, capacity * sizeof(Frame))
    if not frames:
        return False
    if self.count:
        memcpy(frames, self.frames, self.count * sizeof(Frame))
    release(self.budget, self.frames, self.capacity * sizeof(Frame))
    self.frames = frames
    self.capacity = capacity
    return True


cdef void enqueue(Search* self, int at) noexcept nogil:
    """Makes a frame wait its turn, if it has moves left to try."""
    cdef Frame* frame = &self.frames[at]
    cdef int column, level = 0
    if frame.tried == frame.choices.count:
        return
    for column in range(COLUMNS):
        level += frame.state.unmoved[column]
    cdef Queue* queue = &self.waiting[level]
    frame.behind = NONE
    if queue.head == NONE:
        queue.head = at
    else:
        self.frames[queue.tail].behind = at
    queue.tail = at


cdef int dequeue(Search* self) noexcept nogil:
    """Serves the levels in turn, so that early choices are revisited as often as late ones."""
    cdef int _, at
    for _ in range(LEVELS):
        self.level = (self.level + LEVELS - 1) % LEVELS
        at = self.waiting[self.level].head
        if at != NONE:
            self.waiting[self.level].head = self.frames[at].behind
            return at
    return NONE


cdef Line winning_line(const Search* self) noexcept nogil:
    """The caller frees its moves, which are NULL if there is no memory for them."""
    cdef Line line = Line(NULL, 0)
    cdef int index, at = self.count - 1
    while at:
        line.length += 1
        at = self.frames[at].parent
    line.moves = <Move*>malloc(line.length + 1)
    at = self.count - 1
    for index in range(line.length - 1 if line.moves else -1, -1, -1):
        line.moves[index] = self.frames[at].move & ~SETUP
        at = self.frames[at].parent
    return line
