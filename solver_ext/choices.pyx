# cython: language_level=3, cdivision=True
"""Which moves are worth trying, and in what order.

Each rule says why some winning line survives it. Rules look only at the position, except after a
`SETUP` move, and the search never records a position reached by one. So a recorded position has
all its choices, however it was reached.
"""

from solver_ext.cards cimport (
    KINGS,
    Cards,
    children,
    highest,
    lowest,
    next_in_suit,
    only,
    other_colour,
    parents,
    previous_in_suit,
    whole_pairs,
    with_twins,
)
from solver_ext.state cimport (
    CARD_BITS,
    COLUMN_BEFORE_HOME,
    LAZY_TALON,
    SAFE_COLUMN_CARD,
    SAFE_STAYS_HOME,
    SAFE_TALON_CARD,
    SPACE_FOR_A_KING,
    TO_HOME,
    columns_take,
    free_pairs,
    home_takes,
    home_tops,
    in_reach,
    is_regrouped,
    last_cards,
    loose_cards,
)

cdef struct Options:
    Cards to_home
    Cards to_column


cdef void choose(const Deal* deal, const State* state, Move last, Choices* choices) noexcept nogil:
    cdef Cards free = free_pairs(state)
    cdef Cards reach = in_reach(deal, state)
    cdef Cards safe = safe_at_home(state.home)
    cdef Cards forced
    cdef Options options
    options.to_home = home_takes(state.home) & (state.face_up & free | reach)
    choices.count = 0

    if not last & SETUP:
        forced = state.face_up if deal.rules & SAFE_COLUMN_CARD else 0
        if deal.rules & SAFE_TALON_CARD or is_lazy(deal):
            forced |= harmless_to_take(deal, state)
        forced &= options.to_home & safe
        if forced:
            add(choices, only(lowest(forced)), TO_HOME)
            return

    cdef Cards movers = state.bases | home_tops(state.home)
    if deal.rules & SAFE_STAYS_HOME:
        # Sound: a safe card that came down could be sent straight back.
        movers &= ~(state.home & safe)
    options.to_column = columns_take(state, free) & (movers | reach)
    if deal.rules & SPACE_FOR_A_KING and (state.empty_columns or not KINGS & (movers | reach)):
        # Sound: moving a column's last card gains only the space, so it can wait for a king.
        options.to_column &= ~last_cards(deal, state)
    if is_lazy(deal):
        delay_talon(state, free, movers, &options)
    if last & SETUP:
        keep_uses(state, free, last, &options)
    add_in_order(deal, state, &options, choices)


cdef inline Cards safe_at_home(Cards home) noexcept nogil:
    """Cards with the other colour home to within two ranks, and their own to within three.

    Sound: whatever would be built on such a card can go home instead, and so can whatever would
    be built on that.
    """
    cdef Cards pairs = other_colour(whole_pairs(home))
    return (pairs << 8 | 0xFF) & (pairs << 12 | 0xFFF)


cdef inline Cards harmless_to_take(const Deal* deal, const State* state) noexcept nogil:
    """Talon cards whose removal puts no other out of reach, now or later."""
    cdef Cards places = state.talon_places
    if deal.draw == 1:
        return state.talon
    if not places or is_regrouped(deal, state):
        return 0
    # Sound: the last card belongs to no later group, and drawing to it wastes no regrouping.
    return only(deal.talon[highest(places)])


cdef inline bint is_lazy(const Deal* deal) noexcept nogil:
    return deal.draw == 1 and deal.rules & LAZY_TALON


cdef inline void delay_talon(
    const State* state, Cards free, Cards movers, Options* options
) noexcept nogil:
    """In draw one, keeps only the talon moves that lead up to a move of some other card.

    Sound: a talon card stays in reach and takes no room, so its move can wait until just before
    the move that needs it. Those that no move needs go home last, as safe cards.
    """
    cdef Cards missing = state.talon & ~free
    cdef Cards step = (parents(movers) | with_twins(home_takes(state.home) & state.face_up))
    cdef Cards wanted = 0
    step &= missing
    while step:
        wanted |= step
        step = parents(step) & missing
    options.to_column &= wanted | ~state.talon

    wanted = 0
    step = previous_in_suit(state.face_up) & state.talon
    while step:
        wanted |= step
        step = previous_in_suit(step) & state.talon
    options.to_home &= wanted | ~state.talon


cdef inline void keep_uses(
    const State* state, Cards free, Move last, Options* options
) noexcept nogil:
    """After a `SETUP` move, keeps the moves that it was made for."""
    cdef Cards card = only(last & CARD_BITS)
    cdef Cards follower = next_in_suit(card)
    if not last & TO_HOME:
        # Something goes on the card, or a run hops to it so that its twin can go home.
        options.to_column &= children(card)
        options.to_home &= with_twins(card) & ~card & state.face_up
    else:
        # The next of the suit follows. If it is covered, the talon must first supply its twin.
        options.to_home &= follower
        options.to_column &= state.talon if follower & state.face_up & ~free else 0


cdef inline void add_in_order(
    const Deal* deal, const State* state, const Options* options, Choices* choices
) noexcept nogil:
    cdef int setup = SETUP if is_lazy(deal) else 0
    add_bases(deal, state, options, choices)
    add(choices, options.to_column & state.talon, setup)
    add(choices, options.to_home & state.talon, TO_HOME | setup)
    add(choices, options.to_home & loose_cards(state), TO_HOME)
    add(choices, options.to_column & state.home, 0)


cdef inline void add_bases(
    const Deal* deal, const State* state, const Options* options, Choices* choices
) noexcept nogil:
    """The deepest column first."""
    cdef Cards left = (options.to_home | options.to_column) & state.bases
    cdef Cards rest
    cdef int card, best
    while left:
        best = lowest(left)
        rest = left & (left - 1)
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            if state.unmoved[deal.place[card]] > state.unmoved[deal.place[best]]:
                best = card
        left ^= only(best)
        add(choices, options.to_column & only(best), 0)
        # Sound: a card moved to a column can still go home, so trying that too adds nothing.
        if not (deal.rules & COLUMN_BEFORE_HOME and options.to_column & only(best)):
            add(choices, options.to_home & only(best), TO_HOME)


cdef inline void add(Choices* choices, Cards cards, int flags) noexcept nogil:
    while cards:
        choices.moves[choices.count] = lowest(cards) | flags
        choices.count += 1
        cards &= cards - 1
