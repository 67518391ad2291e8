# An abstract position, with just enough of the real one to count taps exactly.
#
# Draws follow from the waste's length. Hops follow from which twin a loose card lies on, and a
# card that had the choice of both is taken to have chosen well.

from solver_ext.cards cimport Cards, children, lowest, only
from solver_ext.state cimport (
    CARD_BITS,
    TO_HOME,
    Deal,
    Line,
    Move,
    State,
    loose_cards,
    play,
    talon_depth,
)

cdef struct Walk:
    State state
    # Two bits for each pair of twins, saying how they may lie on their parents: the low bit for
    # first twin on first and second on second, the high bit for crosswise.
    Cards ways
    int taps  # those made, and one for each card that is not yet home


cdef inline Cards way_of(int card, int parent) noexcept nogil:
    return only(card & ~1 | (card ^ parent) & 1)


cdef inline Cards riders(const State* state, int card) noexcept nogil:
    """The loose cards that lie on this card or on its twin."""
    return children(only(card)) & loose_cards(state)


cdef inline int draws_to(const Deal* deal, const State* state, int card) noexcept nogil:
    """The taps on the stock that show a card which is in reach."""
    cdef int wanted = talon_depth(deal, state, card) + 1
    cdef int ahead = wanted - state.turned
    cdef int stock = state.talon_size - state.turned
    if deal.draw == 1:
        return ahead if ahead >= 0 else stock + 1 + wanted
    if ahead >= 0 and (ahead % 3 == 0 or wanted == state.talon_size):
        return (ahead + 2) // 3
    return (stock + 2) // 3 + 1 + wanted // 3


cdef inline void step(const Deal* deal, Walk* walk, Move move, Line* line) noexcept nogil:
    """Makes a legal move and counts its taps. Writes it down too, unless `line` is NULL."""
    cdef int card = move & CARD_BITS
    if walk.state.talon & only(card):
        walk.taps += draws_to(deal, &walk.state, card)
    if move & TO_HOME:
        if walk.state.face_up & only(card):
            shake_off(walk, card)
    else:
        walk.taps += 2 if walk.state.home & only(card) else 1
        settle(walk, card)
    play(deal, &walk.state, move)
    if line:
        line.moves[line.length] = move
        line.length += 1


cdef inline void shake_off(Walk* walk, int card) noexcept nogil:
    """Leaves a card's rider on its twin, by a hop if it cannot have been there all along."""
    cdef Cards rider = riders(&walk.state, card)
    cdef Cards way
    if rider:
        way = way_of(lowest(rider), card ^ 1)
        walk.taps += not walk.ways & way
        walk.ways = walk.ways & ~children(only(card)) | way


cdef inline void settle(Walk* walk, int card) noexcept nogil:
    """Notes the parents that a card could go on. A twin that is there first leaves no choice."""
    cdef int pair = card & ~1
    cdef Cards ways = walk.state.face_up >> (pair + 4) & 3
    if loose_cards(&walk.state) & only(card ^ 1):
        return
    if card & 1:
        ways = ways >> 1 | (ways & 1) << 1
    walk.ways = walk.ways & ~(<Cards>3 << pair) | ways << pair
