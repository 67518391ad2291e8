# The abstract position and the rules on it, with no pruning.
#
# A column's *base* is its lowest face-up card. Any other face-up card is *loose*: it lies on a
# parent, or is a king at the foot of a column. Which twin a loose card lies on is forgotten,
# because it can hop to the other whenever that is free. The *talon* is the waste and the stock as
# one sequence, and every card of it that drawing can reach counts as playable now.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from solver_ext.cards cimport (
    ACES,
    DECK,
    KINGS,
    Cards,
    count,
    lowest,
    next_in_suit,
    only,
    pair_counts,
    previous_in_suit,
    suit_of,
    with_twins,
)

# A card, and whether it goes home or to a column. Where it comes from is wherever it is.
ctypedef uint8_t Move

cdef enum:
    CARD_BITS = 63
    TO_HOME = 64

cdef struct Line:
    Move* moves
    int length

cdef enum:
    COLUMNS = 7
    TALON_SIZE = 24
    LAYOUTS = 40320  # Column n has from 0 to n unmoved cards: 2 * 3 * ... * 8.

# The pruning rules, which tests switch on one at a time. `solving.Rule` has the same order.
cdef enum:
    SAFE_COLUMN_CARD = 1
    SAFE_TALON_CARD = 2
    SAFE_STAYS_HOME = 4
    SPACE_FOR_A_KING = 8
    COLUMN_BEFORE_HOME = 16
    LAZY_TALON = 32
    EASIER_GAME = 64
    DRAW_ONE_LOSS = 128

# What no move changes.
cdef struct Deal:
    int draw
    int rules
    uint8_t columns[COLUMNS][COLUMNS]  # the face-down cards, then the base
    uint8_t talon[TALON_SIZE]
    uint8_t place[52]  # a card's column, or its index in the talon
    uint16_t stride[COLUMNS]  # each column's weight in `State.layout`

cdef struct State:
    Cards face_up  # in the columns
    Cards bases
    Cards home
    Cards talon
    uint32_t talon_places  # the same cards, as indexes into `Deal.talon`
    uint16_t heights  # `home` again, in four bits a suit
    uint16_t layout  # `unmoved` as one number
    uint8_t unmoved[COLUMNS]  # face-down cards and the base
    uint8_t empty_columns
    uint8_t talon_size
    uint8_t turned  # the waste's length


cdef inline uint64_t key_of(const State* state) noexcept nogil:
    """56 bits that fix everything but the waste's length."""
    return <uint64_t>state.talon_places << 32 | <uint64_t>state.heights << 16 | state.layout


cdef inline uint64_t likely_key(const Deal* deal, const State* state, Move move) noexcept nogil:
    """The key after a move, cheaply. It is wrong if a king turns up at the foot of a column."""
    cdef int number = move & CARD_BITS
    cdef uint64_t key = key_of(state)
    cdef uint64_t step = <uint64_t>1 << 16 + 4 * suit_of(number)
    if only(number) & state.talon:
        key ^= <uint64_t>1 << 32 + deal.place[number]
    elif only(number) & state.bases:
        key -= deal.stride[deal.place[number]]
    elif only(number) & state.home:
        key -= step
    return key + step if move & TO_HOME else key


cdef inline bint is_won(const State* state) noexcept nogil:
    return state.home == DECK


cdef inline Cards loose_cards(const State* state) noexcept nogil:
    return state.face_up & ~state.bases


cdef inline Cards free_pairs(const State* state) noexcept nogil:
    """The pairs of twins with more cards face up than loose cards lying on them."""
    cdef Cards loose = loose_cards(state) & ~KINGS
    return with_twins(pair_counts(state.face_up) - (pair_counts(loose) << 4))


cdef inline Cards columns_take(const State* state, Cards free) noexcept nogil:
    return free >> 4 | (KINGS if state.empty_columns else 0)


cdef inline Cards home_takes(Cards home) noexcept nogil:
    return (next_in_suit(home) | ACES) & ~home


cdef inline Cards home_tops(Cards home) noexcept nogil:
    return home & ~previous_in_suit(home)


cdef inline Cards last_cards(const Deal* deal, const State* state) noexcept nogil:
    """The bases with nothing under them."""
    cdef Cards cards = 0
    cdef int column
    for column in range(COLUMNS):
        cards |= <Cards>(state.unmoved[column] == 1) << deal.columns[column][0]
    return cards


cdef inline bint is_regrouped(const Deal* deal, const State* state) noexcept nogil:
    """Whether the rest of this pass shows cards that a fresh pass would not."""
    return deal.draw == 3 and state.turned % 3 != 0 and state.turned != state.talon_size


cdef inline Cards in_reach(const Deal* deal, const State* state) noexcept nogil:
    """The talon cards that drawing alone can bring to the top of the waste."""
    cdef uint32_t every_third = 0x49249249
    cdef uint32_t places = state.talon_places
    cdef uint32_t shown  # by waste length
    cdef Cards cards = 0
    if deal.draw == 1:
        return state.talon
    shown = every_third | every_third << state.turned | <uint32_t>1 << state.talon_size
    while places:
        shown >>= 1
        cards |= <Cards>(shown & 1) << deal.talon[lowest(places)]
        places &= places - 1
    return cards


cdef inline bint is_legal(const Deal* deal, const State* state, Move move) noexcept nogil:
    cdef Cards card = only(move & CARD_BITS)
    cdef Cards free = free_pairs(state)
    cdef Cards reach = in_reach(deal, state) if card & state.talon else 0
    if move & TO_HOME:
        return card & home_takes(state.home) & (state.face_up & free | reach) != 0
    return card & columns_take(state, free) & (state.bases | home_tops(state.home) | reach) != 0


cdef inline int talon_depth(const Deal* deal, const State* state, int card) noexcept nogil:
    """How many talon cards come before this one."""
    return count(state.talon_places & (only(deal.place[card]) - 1))


cdef inline void turn_up(const Deal* deal, State* state, int column) noexcept nogil:
    """Shows a column's last unmoved card."""
    cdef Cards card
    if state.unmoved[column] == 0:
        state.empty_columns += 1
        return
    card = only(deal.columns[column][state.unmoved[column] - 1])
    state.face_up |= card
    if state.unmoved[column] == 1 and card & KINGS:
        # It is as if the king had been moved here, so both get one key.
        state.unmoved[column] = 0
        state.layout -= deal.stride[column]
    else:
        state.bases |= card


cdef inline void play(const Deal* deal, State* state, Move move) noexcept nogil:
    """Makes a move that is known to be legal."""
    cdef int number = move & CARD_BITS
    cdef int place = deal.place[number]
    cdef Cards card = only(number)
    cdef uint16_t step = 1 << 4 * suit_of(number)

    if card & state.talon:
        state.turned = talon_depth(deal, state, number)
        state.talon ^= card
        state.talon_places ^= <uint32_t>1 << place
        state.talon_size -= 1
    elif card & state.home:
        state.home ^= card
        state.heights -= step
    elif card & state.bases:
        state.bases ^= card
        state.unmoved[place] -= 1
        state.layout -= deal.stride[place]
        turn_up(deal, state, place)
    elif card & KINGS:
        state.empty_columns += 1

    if move & TO_HOME:
        state.face_up &= ~card
        state.home |= card
        state.heights += step
    else:
        state.face_up |= card
        if card & KINGS:
            state.empty_columns -= 1
