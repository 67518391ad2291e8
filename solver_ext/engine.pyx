# cython: language_level=3, cdivision=True
"""Where Python meets the compiled solver. It trusts its input, which `position.py` has checked."""

from libc.stdlib cimport free
from libc.string cimport memset

from solver_ext.budget cimport Budget, cpu_ms
from solver_ext.cards cimport only, suit_of
from solver_ext.search cimport LOST, WON, Result, search
from solver_ext.shorten cimport shorten
from solver_ext.state cimport CARD_BITS, COLUMNS, TO_HOME, Deal, State, turn_up


def run(*, draw, columns, hidden, talon, turned, home, budget_ms, memory_bytes, first):
    cdef Budget budget = Budget(cpu_ms() + budget_ms, memory_bytes)
    cdef Deal deal
    cdef State start
    cdef Result result
    memset(&deal, 0, sizeof(deal))
    memset(&start, 0, sizeof(start))
    deal.draw = draw
    lay_columns(&deal, &start, columns, hidden)
    lay_talon(&deal, &start, talon, turned)
    lay_home(&start, home)

    with nogil:
        result = search(&deal, &start, &budget)
    if result.outcome != WON:
        return "unwinnable" if result.outcome == LOST else "unknown", [], result.states
    try:
        lines = [steps_of(&result)]
        if not first:
            with nogil:
                result.length = shorten(&deal, &start, result.line, result.length, &budget)
            lines.append(steps_of(&result))
        return "winnable", lines, result.states
    finally:
        free(result.line)


cdef void lay_columns(Deal* deal, State* state, columns, hidden):
    cdef int column, depth, card, stride = 1
    for column in range(COLUMNS):
        deal.stride[column] = stride
        for depth, card in enumerate(columns[column]):
            if depth > hidden[column]:
                state.face_up |= only(card)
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


cdef list steps_of(const Result* result):
    return [(move & CARD_BITS, move & TO_HOME != 0) for move in result.line[:result.length]]
