# cython: language_level=3, cdivision=True
"""An easier game, whose losses are losses in the real one.

Talon cards can be had at will and never get in the way, and cards go home and come back for free.
All that is left is the order in which the columns' unmoved cards leave, so a position is just a
layout. Every real move of a base passes `can_leave`, which is why pruning by it is sound.
"""

from solver_ext.cards cimport DECK, next_in_suit, only, pair_counts
from solver_ext.state cimport COLUMNS, play

cdef enum:
    UNTRIED
    ALIVE
    DEAD


cdef bint may_win(Relaxed* game, const Deal* deal, const State* state) noexcept nogil:
    """False if no order empties the columns. Of the state, only the unmoved cards matter."""
    cdef State after
    cdef int column, base
    if game.known[state.layout] == UNTRIED:
        game.known[state.layout] = DEAD if state.layout else ALIVE
        for column in range(COLUMNS - 1, -1, -1):
            if state.unmoved[column] == 0:
                continue
            base = deal.columns[column][state.unmoved[column] - 1]
            if can_leave(game, state, only(base)):
                after = state[0]
                play(deal, &after, base)
                if may_win(game, deal, &after):
                    game.known[state.layout] = ALIVE
                    break
    return game.known[state.layout] == ALIVE


cdef bint can_leave(const Relaxed* game, const State* state, Cards base) noexcept nogil:
    """Whether every card could have a place just after the base moves, before the next turns up."""
    cdef Cards bases = state.bases ^ base
    cdef Cards out = (state.face_up | state.home | state.talon) & ~bases
    # A card cannot be home while a lower one of its suit is unmoved or is only now leaving.
    cdef Cards blocked = DECK & ~out | next_in_suit(base)
    cdef int _, column, colour, shift, loose, columns_left = 0
    for _ in range(12):
        blocked |= next_in_suit(blocked)
    cdef Cards stranded = pair_counts(out & blocked & ~game.spare)
    cdef Cards outs = pair_counts(out)
    cdef Cards holders = pair_counts(bases)

    for column in range(COLUMNS):
        columns_left += state.unmoved[column] == 0
    for colour in range(2):
        loose = 0
        for shift in range(2 * colour, 52, 4):
            # Cards that no base holds need loose parents, which need parents in their turn.
            loose = max(loose - <int>(holders >> shift & 3), <int>(stranded >> shift & 3))
            if loose > <int>(outs >> shift & 3):
                return False
        columns_left -= loose  # By now these are kings.
    return columns_left >= 0
