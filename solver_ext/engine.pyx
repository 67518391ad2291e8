# cython: language_level=3, cdivision=True
"""Where Python meets the compiled solver. It trusts its input, which `position.py` has checked."""

from libc.stdint cimport uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from solver_ext.budget cimport Budget, cpu_ms
from solver_ext.cards cimport only, suit_of
from solver_ext.decide cimport Result, decide
from solver_ext.novice cimport count_wins
from solver_ext.search cimport LOST, WON
from solver_ext.shorten cimport shorten
from solver_ext.state cimport CARD_BITS, COLUMNS, TO_HOME, Deal, Line, State, turn_up
from solver_ext.walk cimport Walk, way_of


def solve(layout, *, double budget_ms, double shorten_ms, size_t memory_bytes, int rules):
    cdef Budget budget = Budget(cpu_ms() + budget_ms, memory_bytes)
    cdef Deal deal
    cdef Walk start
    cdef Result result
    lay(&deal, &start, layout)
    deal.rules = rules
    with nogil:
        result = decide(&deal, &start.state, &budget)
    if result.outcome != WON:
        return "unwinnable" if result.outcome == LOST else "unknown", [], result.states
    try:
        if shorten_ms:
            budget.deadline = min(budget.deadline, cpu_ms() + shorten_ms)
            with nogil:
                shorten(&deal, &start, &result.line, &budget)
        return "winnable", steps_of(&result.line), result.states
    finally:
        free(result.line.moves)


def novice_wins(layout, *, int games, uint64_t seed):
    cdef Deal deal
    cdef Walk start
    cdef int wins
    lay(&deal, &start, layout)
    with nogil:
        wins = count_wins(&deal, &start.state, games, seed)
    return wins


cdef void lay(Deal* deal, Walk* start, layout):
    memset(deal, 0, sizeof(Deal))
    memset(start, 0, sizeof(Walk))
    deal.draw = layout.draw
    lay_columns(deal, start, layout.columns, layout.hidden)
    lay_talon(deal, &start.state, layout.talon, layout.turned)
    lay_home(&start.state, layout.home)
    start.taps = 52 - len(layout.home)


cdef void lay_columns(Deal* deal, Walk* walk, columns, hidden):
    cdef State* state = &walk.state
    cdef int column, depth, card, stride = 1
    for column in range(COLUMNS):
        deal.stride[column] = stride
        for depth, card in enumerate(columns[column]):
            if depth > hidden[column]:
                state.face_up |= only(card)
                walk.ways |= way_of(card, columns[column][depth - 1])
            else:
                deal.columns[column][depth] = card
                deal.place[card] = column
                state.unmoved[column] += 1
                state.layout += stride
        turn_up(deal, state, column)
        stride *= column + 2


cdef void lay_talon(Deal* deal, State* state, talon, turned):
    cdef int place, card
    for place, card in enumerate(talon):
        deal.talon[place] = card
        deal.place[card] = place
        state.talon |= only(card)
        state.talon_places |= 1 << place
    state.talon_size = len(talon)
    state.turned = turned


cdef void lay_home(State* state, home):
    cdef int card
    for card in home:
        state.home |= only(card)
        state.heights += 1 << 4 * suit_of(card)


cdef list steps_of(const Line* line):
    return [(move & CARD_BITS, move & TO_HOME != 0) for move in line.moves[:line.length]]
