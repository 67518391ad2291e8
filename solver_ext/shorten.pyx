# cython: language_level=3, cdivision=True
"""Shortens a winning line by small edits: dropping a card's detour, or making a move at a better
moment. An edit stands if the line still wins, in fewer taps. The result is only a local best.
"""

from libc.string cimport memcpy, memmove

from solver_ext.budget cimport claim, out_of_time, release
from solver_ext.cards cimport Cards, only
from solver_ext.state cimport (
    CARD_BITS,
    TO_HOME,
    columns_take,
    free_pairs,
    home_takes,
    home_tops,
    is_won,
    play,
    talon_depth,
)

cdef enum:
    ILLEGAL = 1 << 30

cdef struct Editor:
    const Deal* deal
    const State* start
    Move* line
    Move* draft
    int length
    int taps


cdef int shorten(
    const Deal* deal, const State* start, Move* line, int length, Budget* budget
) noexcept nogil:
    """Edits the line in place and returns its new length."""
    cdef Editor self = Editor(deal, start, line, <Move*>claim(budget, length), length, 0)
    cdef int at, before = ILLEGAL
    if not self.draft:
        return length
    self.taps = count_taps(&self, line, length)
    while self.taps < before:
        before = self.taps
        at = 0
        while at < self.length and not out_of_time(budget):
            if not drop_detour(&self, at):
                at += 1
        at = 0
        while at < self.length and not out_of_time(budget):
            if not reschedule(&self, at):
                at += 1
    release(budget, self.draft, length)
    return self.length


cdef bint drop_detour(Editor* self, int at) noexcept nogil:
    """Drops a move and the same card's next, or makes one move of the two at either's time."""
    cdef int again = at + 1
    while again < self.length and (self.line[again] ^ self.line[at]) & CARD_BITS:
        again += 1
    if again == self.length:
        return False

    draft_without(self, again)
    remove(self.draft, self.length - 1, at)
    if adopt(self, self.length - 2):
        return True
    draft_without(self, at)
    if adopt(self, self.length - 1):
        return True
    draft_without(self, again)
    self.draft[at] = self.line[again]
    return adopt(self, self.length - 1)


cdef bint reschedule(Editor* self, int at) noexcept nogil:
    """Slides a move earlier, then later, looking for a moment that saves draws."""
    cdef int to
    memcpy(self.draft, self.line, self.length)
    for to in range(at, 0, -1):
        self.draft[to - 1], self.draft[to] = self.draft[to], self.draft[to - 1]
        if adopt(self, self.length):
            return True
    memcpy(self.draft, self.line, self.length)
    for to in range(at + 1, self.length):
        self.draft[to - 1], self.draft[to] = self.draft[to], self.draft[to - 1]
        if adopt(self, self.length):
            return True
    return False


cdef void draft_without(Editor* self, int at) noexcept nogil:
    memcpy(self.draft, self.line, self.length)
    remove(self.draft, self.length, at)


cdef void remove(Move* line, int length, int at) noexcept nogil:
    memmove(line + at, line + at + 1, length - at - 1)


cdef bint adopt(Editor* self, int length) noexcept nogil:
    """Makes the draft the line, if it is better."""
    cdef int taps = count_taps(self, self.draft, length)
    if taps >= self.taps:
        return False
    memcpy(self.line, self.draft, length)
    self.length = length
    self.taps = taps
    return True


cdef int count_taps(const Editor* self, const Move* line, int length) noexcept nogil:
    """Moves and draws, but not hops between twins. `ILLEGAL` unless the line wins."""
    cdef State state = self.start[0]
    cdef int at, draws, taps = length
    for at in range(length):
        if not is_legal(&state, line[at]):
            return ILLEGAL
        if state.talon & only(line[at] & CARD_BITS):
            draws = draws_to(self.deal, &state, line[at] & CARD_BITS)
            if draws == ILLEGAL:
                return ILLEGAL
            taps += draws
        play(self.deal, &state, line[at])
    return taps if is_won(&state) else ILLEGAL


cdef inline bint is_legal(const State* state, Move move) noexcept nogil:
    """Leaves it to `draws_to` whether a talon card is in reach."""
    cdef Cards free = free_pairs(state)
    cdef Cards cards
    if move & TO_HOME:
        cards = home_takes(state.home) & (state.face_up & free | state.talon)
    else:
        cards = columns_take(state, free) & (state.bases | home_tops(state.home) | state.talon)
    return cards & only(move & CARD_BITS) != 0


cdef inline int draws_to(const Deal* deal, const State* state, int card) noexcept nogil:
    cdef int wanted = talon_depth(deal, state, card) + 1
    cdef int ahead = wanted - state.turned
    if ahead >= 0 and (ahead % deal.draw == 0 or wanted == state.talon_size):
        return (ahead + deal.draw - 1) // deal.draw
    if wanted % deal.draw:
        return ILLEGAL
    cdef int to_end = (state.talon_size - state.turned + deal.draw - 1) // deal.draw
    return to_end + 1 + wanted // deal.draw
