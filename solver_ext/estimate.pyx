# cython: language_level=3, cdivision=True
"""How long a line will turn out: a bound to prune by, and a guess to rank by."""

from solver_ext.cards cimport Cards, count, next_in_suit, only, parents

# Fitted on random deals that are in none of the tables.
cdef enum:
    UNMOVED = 9
    DEPTH_IN_DRAW_ONE = 4
    DEPTH_IN_DRAW_THREE = 1
    BLOCKER = 8
    OVER_PARENT = 4
    STOCK_TAP_IN_DRAW_THREE = 24
    WASTE_CARD = 16


cdef void prepare(Estimator* self, const Deal* deal, const State* start) noexcept nogil:
    """A *blocker* lies over a lower card of its suit, so it cannot go straight home."""
    cdef int column, depth, _
    cdef int per_depth = DEPTH_IN_DRAW_ONE if deal.draw == 1 else DEPTH_IN_DRAW_THREE
    cdef Cards card, under, blocked
    cdef bint blocks
    self.draw = deal.draw
    for column in range(COLUMNS):
        under = blocked = 0
        self.blockers[column][0] = self.burden[column][0] = 0
        for depth in range(start.unmoved[column]):
            card = only(deal.columns[column][depth])
            blocks = card & blocked != 0
            self.blockers[column][depth + 1] = self.blockers[column][depth] + blocks
            self.burden[column][depth + 1] = (
                self.burden[column][depth]
                + UNMOVED
                + per_depth * depth
                + BLOCKER * blocks
                + OVER_PARENT * count(parents(card) & under)
            )
            under |= card
            blocked |= card
            for _ in range(12):
                blocked |= next_in_suit(blocked)


cdef int least_taps(const Estimator* self, const Walk* walk) noexcept nogil:
    """Sound: every stock card must be drawn, and every blocker must move to a column."""
    cdef int column, taps = walk.taps + stock_taps(self, &walk.state)
    for column in range(COLUMNS):
        taps += self.blockers[column][walk.state.unmoved[column]]
    return taps


cdef int promise(const Estimator* self, const Walk* walk) noexcept nogil:
    """Lower is better. Only walks of as many strides can be compared."""
    cdef int per_stock_tap = TAP if self.draw == 1 else STOCK_TAP_IN_DRAW_THREE
    cdef int column, total = TAP * walk.taps + WASTE_CARD * walk.state.turned
    for column in range(COLUMNS):
        total += self.burden[column][walk.state.unmoved[column]]
    return total + per_stock_tap * stock_taps(self, &walk.state)


cdef inline int stock_taps(const Estimator* self, const State* state) noexcept nogil:
    cdef int stock = state.talon_size - state.turned
    return stock if self.draw == 1 else (stock + 2) // 3
