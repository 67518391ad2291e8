# cython: language_level=3, cdivision=True
"""The moves of the search for short lines.

A *stride* moves a base or a talon card, after whatever loose cards must go home or come down to
allow it. Every win from a position has the same number of strides, so lines of as many strides
compare fairly. Strides miss a few wins, which costs only taps: they never decide a verdict.
"""

from solver_ext.cards cimport (
    ACES,
    KINGS,
    children,
    lowest,
    next_in_suit,
    only,
    parents,
    previous_in_suit,
    whole_pairs,
    with_twins,
)
from solver_ext.state cimport (
    CARD_BITS,
    TO_HOME,
    columns_take,
    free_pairs,
    home_takes,
    home_tops,
    in_reach,
    loose_cards,
)
from solver_ext.walk cimport riders, step, way_of


cdef Strides strides_from(const Deal* deal, const State* state) noexcept nogil:
    """Errs on the hopeful side: `stride` has the last word."""
    cdef Cards leavers = loose_leavers(state)
    cdef Cards movers = state.bases | in_reach(deal, state)
    cdef Cards forced = idle_at_home(state) & state.bases
    if forced:
        return Strides(only(lowest(forced)), 0, leavers)

    cdef Cards room = columns_take(state, free_pairs(state)) | with_twins(leavers)
    if leavers & KINGS:
        room |= KINGS
    cdef Cards lent = children(home_tops(state.home) & room)
    while lent & ~room:
        room |= lent
        lent = children(home_tops(state.home) & room)
    return Strides(home_takes(state.home | leavers) & movers, room & movers & ~ACES, leavers)


cdef bint stride(const Deal* deal, Walk* walk, Move move, Cards leavers, Line* line) noexcept nogil:
    """False, with the walk spoilt, if the move cannot be prepared after all."""
    cdef int card = move & CARD_BITS
    if move & TO_HOME:
        if not send_home(deal, walk, card, leavers, line):
            return False
    elif not put_on_column(deal, walk, card, leavers, line):
        return False
    send_idle_home(deal, walk, line)
    return True


cdef void send_idle_home(const Deal* deal, Walk* walk, Line* line) noexcept nogil:
    """After the last stride, this finishes the game."""
    cdef Cards idle = idle_at_home(&walk.state) & loose_cards(&walk.state)
    while idle:
        step(deal, walk, lowest(idle) | TO_HOME, line)
        idle = idle_at_home(&walk.state) & loose_cards(&walk.state)


cdef inline Cards idle_at_home(const State* state) noexcept nogil:
    """Cards that home takes, and that nothing lies on or could gain by lying on."""
    cdef Cards needy = ~state.home & (~ACES | loose_cards(state))
    return home_takes(state.home) & ~parents(needy)


cdef inline Cards loose_leavers(const State* state) noexcept nogil:
    """The loose cards that could go home, one after another, with no other move."""
    cdef Cards staying = loose_cards(state)
    cdef Cards lone = ~whole_pairs(state.face_up)
    cdef Cards home = state.home
    cdef Cards leaving = home_takes(home) & staying
    while leaving:
        leaving &= ~(parents(whole_pairs(staying)) | parents(staying) & lone)
        if not leaving:
            break
        home |= leaving
        staying ^= leaving
        leaving = home_takes(home) & staying
    return home ^ state.home


cdef bint send_home(
    const Deal* deal, Walk* walk, int card, Cards leavers, Line* line
) noexcept nogil:
    cdef Cards below = previous_in_suit(only(card)) & ~walk.state.home
    if below and not send_home(deal, walk, lowest(below), leavers, line):
        return False
    if walk.state.face_up & only(card) and not uncover(deal, walk, card, leavers, line):
        return False
    step(deal, walk, card | TO_HOME, line)
    return True


cdef inline bint uncover(
    const Deal* deal, Walk* walk, int card, Cards leavers, Line* line
) noexcept nogil:
    """Sends home what lies on a card if it can. Otherwise makes sure that it can hop."""
    cdef Cards both = riders(&walk.state, card)
    cdef Cards rest = both & leavers
    cdef int rider
    cdef bint crowded = whole_pairs(both) != 0
    while rest:
        rider = lowest(rest)
        rest &= rest - 1
        if walk.ways & way_of(rider, card) and (crowded or not walk.ways & way_of(rider, card ^ 1)):
            return send_home(deal, walk, rider, leavers, line)
    if crowded and both & leavers:
        return send_home(deal, walk, lowest(both & leavers), leavers, line)
    return free_pairs(&walk.state) & only(card) != 0


cdef bint put_on_column(
    const Deal* deal, Walk* walk, int card, Cards leavers, Line* line
) noexcept nogil:
    if not has_room(&walk.state, card) and not make_room(deal, walk, card, leavers, line):
        return False
    step(deal, walk, card, line)
    return True


cdef inline bint has_room(const State* state, int card) noexcept nogil:
    return columns_take(state, free_pairs(state)) & only(card) != 0


cdef bint make_room(
    const Deal* deal, Walk* walk, int card, Cards leavers, Line* line
) noexcept nogil:
    """Sends home the card that has its place, or else brings a parent down."""
    cdef Cards rivals = leavers & (KINGS if only(card) & KINGS else only(card ^ 1))
    cdef Cards lenders = parents(only(card)) & home_tops(walk.state.home)
    if walk.state.home & only(card):
        # A card on its way down must stay on top of its foundation.
        rivals = 0 if leavers & next_in_suit(only(card)) else rivals
    if rivals:
        return send_home(deal, walk, lowest(rivals), leavers, line)
    return lenders != 0 and put_on_column(deal, walk, lowest(lenders), leavers, line) and (
        not walk.state.home & next_in_suit(only(card))
    )
