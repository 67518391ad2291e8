# Sets of cards as bits. Each rank has four bits, ace lowest, and twins (one rank, one colour)
# are neighbours. The colours change places at every rank, so a card's parents are the pair four
# bits up, and most rules come down to a shift.

from libc.stdint cimport uint64_t

ctypedef uint64_t Cards

cdef extern from *:
    """
    #define SOLVER_DECK        0xFFFFFFFFFFFFFULL
    #define SOLVER_ACES        0x000000000000FULL
    #define SOLVER_KINGS       0xF000000000000ULL
    #define SOLVER_FIRST_TWINS 0x5555555555555ULL
    #define SOLVER_FIRST_PAIRS 0x3333333333333ULL
    """
    const Cards DECK "SOLVER_DECK"
    const Cards ACES "SOLVER_ACES"
    const Cards KINGS "SOLVER_KINGS"
    const Cards FIRST_TWINS "SOLVER_FIRST_TWINS"
    const Cards FIRST_PAIRS "SOLVER_FIRST_PAIRS"
    int lowest "__builtin_ctzll"(Cards cards) noexcept nogil
    int leading_zeros "__builtin_clzll"(Cards cards) noexcept nogil


cdef inline int highest(Cards cards) noexcept nogil:
    return 63 - leading_zeros(cards)


cdef inline int count(Cards cards) noexcept nogil:
    # Counted in parallel, because plain x86-64 has no instruction for it.
    cards -= cards >> 1 & FIRST_TWINS
    cards = (cards & FIRST_PAIRS) + (cards >> 2 & FIRST_PAIRS)
    cards = (cards + (cards >> 4)) & 0x0F0F0F0F0F0F0FULL
    return cards * 0x0101010101010101ULL >> 56


cdef inline Cards only(int card) noexcept nogil:
    return <Cards>1 << card


cdef inline int suit_of(int card) noexcept nogil:
    return (card ^ (card >> 1 & 2)) & 3


cdef inline Cards with_twins(Cards cards) noexcept nogil:
    return ((cards | cards >> 1) & FIRST_TWINS) * 3


cdef inline Cards whole_pairs(Cards cards) noexcept nogil:
    return (cards & cards >> 1 & FIRST_TWINS) * 3


cdef inline uint64_t pair_counts(Cards cards) noexcept nogil:
    """How many of each pair of twins are in the set, in that pair's two bits."""
    return cards - (cards >> 1 & FIRST_TWINS)


cdef inline Cards parents(Cards cards) noexcept nogil:
    return with_twins(cards) << 4 & DECK


cdef inline Cards children(Cards cards) noexcept nogil:
    return with_twins(cards) >> 4


cdef inline Cards other_colour(Cards cards) noexcept nogil:
    return (cards & FIRST_PAIRS) << 2 | cards >> 2 & FIRST_PAIRS


cdef inline Cards next_in_suit(Cards cards) noexcept nogil:
    return other_colour(cards) << 4 & DECK


cdef inline Cards previous_in_suit(Cards cards) noexcept nogil:
    return other_colour(cards) >> 4
