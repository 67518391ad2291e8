# cython: language_level=3, cdivision=True
"""The best line so far, which the search for a shorter one leans on and rewrites."""

from solver_ext.cards cimport highest, lowest, only
from solver_ext.state cimport (
    CARD_BITS,
    TO_HOME,
    columns_take,
    free_pairs,
    home_takes,
    home_tops,
    is_legal,
    loose_cards,
)
from solver_ext.strides cimport send_idle_home, stride, strides_from
from solver_ext.walk cimport step


cdef void follow(Guide* self, const Walk* start) noexcept nogil:
    """Plays `self.line` and notes where each stride ends."""
    cdef Walk walk = start[0]
    cdef Stage* stage = self.stages
    cdef int at
    cdef bint ends_stride
    stage.walk = walk
    stage.length = 0
    for at in range(self.line.length):
        stage.move = self.line.moves[at]
        stage.home = walk.state.home
        ends_stride = only(stage.move & CARD_BITS) & (walk.state.talon | walk.state.bases) != 0
        step(self.deal, &walk, stage.move, NULL)
        if ends_stride:
            stage += 1
            stage.walk = walk
            stage.length = at + 1
    self.strides = stage - self.stages
    self.taps = walk.taps


cdef bint imitate(const Guide* self, int made, Walk* walk, Line* line) noexcept nogil:
    """Makes the guide's next stride in the guide's way, for a walk that has moved the same cards.

    The first line may win by a manoeuvre that `stride` does not know. Without this, nothing
    before that manoeuvre could be shortened.
    """
    cdef const Stage* stage = &self.stages[made]
    cdef Cards free, up, down
    while walk.state.home != stage.home:
        free = free_pairs(&walk.state)
        up = home_takes(walk.state.home) & loose_cards(&walk.state) & free & stage.home
        down = home_tops(walk.state.home) & columns_take(&walk.state, free) & ~stage.home
        if not up | down:
            return False
        step(self.deal, walk, lowest(up) | TO_HOME if up else highest(down), line)
    if not is_legal(self.deal, &walk.state, stage.move):
        return False
    step(self.deal, walk, stage.move, line)
    send_idle_home(self.deal, walk, line)
    return True


cdef void branch_off(Guide* self, int fork, const Move* strides) noexcept nogil:
    """Replaces the strides from `fork` on with those at the same indexes in `strides`."""
    cdef Walk start = self.stages[0].walk
    cdef Walk walk = self.stages[fork].walk
    cdef Cards leavers
    cdef int made
    self.line.length = self.stages[fork].length
    for made in range(fork, self.strides):
        if strides[made] == AS_GUIDE:
            imitate(self, made, &walk, &self.line)
        else:
            leavers = strides_from(self.deal, &walk.state).leavers
            stride(self.deal, &walk, strides[made], leavers, &self.line)
    send_idle_home(self.deal, &walk, &self.line)
    follow(self, &start)
