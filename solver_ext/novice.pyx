# cython: language_level=3, cdivision=True
"""A simple player, whose wins say how hard people will find a deal.

It sees the face-up cards and the top of the waste, remembers nothing, and never takes a card back.
It turns a card up if it can, makes another move at random if it cannot, and otherwise draws.
Like a person, it overlooks some moves.
"""

from solver_ext.cards cimport KINGS, Cards, count, lowest, only
from solver_ext.state cimport (
    TO_HOME,
    columns_take,
    free_pairs,
    home_takes,
    is_won,
    last_cards,
    play,
)

cdef enum:
    PATIENCE = 4  # turns of the waste with no move, before it gives up


cdef int count_wins(const Deal* deal, const State* start, int games, uint64_t seed) noexcept nogil:
    cdef int _, wins = 0
    for _ in range(games):
        wins += plays_to_a_win(deal, start[0], &seed)
    return wins


cdef bint plays_to_a_win(const Deal* deal, State state, uint64_t* seed) noexcept nogil:
    cdef int idle_turns = 0
    while not is_won(&state):
        if make_a_move(deal, &state, seed):
            idle_turns = 0
        elif state.turned < state.talon_size:
            state.turned = min(state.turned + deal.draw, state.talon_size)
        elif idle_turns == PATIENCE:
            return False
        else:
            state.turned = 0
            idle_turns += 1
    return True


cdef bint make_a_move(const Deal* deal, State* state, uint64_t* seed) noexcept nogil:
    cdef Cards top = waste_top(deal, state)
    cdef Cards free = free_pairs(state)
    cdef Cards to_home = home_takes(state.home) & (state.face_up & free | top)
    cdef Cards to_column = columns_take(state, free) & (state.bases | top)
    if state.empty_columns or not KINGS & (state.bases | top):
        to_column &= ~last_cards(deal, state)
    cdef Cards noticed = to_home | to_column
    if noticed:
        noticed &= random_bits(seed) | random_bits(seed)  # three cards in four
    if not noticed:
        return False
    cdef int card = any_of(noticed & state.bases or noticed, seed)
    play(deal, state, card | TO_HOME if to_home & only(card) else card)
    return True


cdef inline Cards waste_top(const Deal* deal, const State* state) noexcept nogil:
    if not state.turned:
        return 0
    return only(deal.talon[lowest(without_lowest(state.talon_places, state.turned - 1))])


cdef inline int any_of(Cards cards, uint64_t* seed) noexcept nogil:
    return lowest(without_lowest(cards, random_bits(seed) % count(cards)))


cdef inline uint64_t without_lowest(uint64_t bits, int how_many) noexcept nogil:
    cdef int _
    for _ in range(how_many):
        bits &= bits - 1
    return bits


cdef inline uint64_t random_bits(uint64_t* seed) noexcept nogil:
    """SplitMix64, by Steele, Lea and Flood."""
    seed[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = (seed[0] ^ seed[0] >> 30) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL
    return bits ^ bits >> 31
