# cython: language_level=3, cdivision=True
"""The positions already met: a flat table with linear probing that starts small and grows.

A slot holds the whole 56-bit key, so two positions are never confused. Its low byte holds the
shortest waste seen with that key, in four bits for each remainder (1 or 2) on dividing by three.
"""

from solver_ext.budget cimport claim, out_of_time, release
from solver_ext.state cimport is_regrouped, key_of

cdef extern from *:
    void prefetch "__builtin_prefetch"(const void* address) noexcept nogil

cdef enum:
    FIRST_SIZE = 1024
    NO_WASTES = 0xFF  # Also keeps a used slot from being zero.
    SLOTS_PER_CLOCK_CHECK = 65536


cdef Visit visit(Seen* seen, Budget* budget, const Deal* deal, const State* state) noexcept nogil:
    """Records a position. It is `KNOWN` if one at least as good was recorded before."""
    cdef uint64_t key = key_of(state)
    cdef uint64_t* slot
    cdef uint64_t groups
    cdef int shift
    cdef Visit result = KNOWN
    if seen.used == seen.limit and not grow(seen, budget):
        return NO_ROOM
    slot = find(seen, key)
    if slot[0] == 0:
        slot[0] = key << 8 | NO_WASTES
        seen.used += 1
        result = NEW
    # Sound: drawing leads from any waste to a fresh pass, and to every waste longer by a multiple
    # of three, so the recorded position can do all that those can.
    if is_regrouped(deal, state):
        shift = 4 * (state.turned % 3 - 1)
        groups = state.turned // 3 + 1
        if groups < (slot[0] >> shift & 15):
            slot[0] = slot[0] & ~(<uint64_t>15 << shift) | groups << shift
            result = NEW
    return result


cdef void expect(const Seen* seen, uint64_t key) noexcept nogil:
    """Starts fetching a key's slot. A large table's time goes on waiting for memory."""
    prefetch(&seen.slots[first_slot(seen, key)])


cdef void forget_all(Seen* seen, Budget* budget) noexcept nogil:
    release(budget, seen.slots, seen.size * sizeof(uint64_t))
    seen[0] = Seen(NULL, 0, 0, 0)


cdef inline size_t first_slot(const Seen* seen, uint64_t key) noexcept nogil:
    cdef uint64_t mixed = key * 0x9E3779B97F4A7C15ULL
    mixed = (mixed ^ mixed >> 32) * 0x9E3779B97F4A7C15ULL
    # Scaling instead of masking allows any size, and makes growing a sequential copy.
    return (mixed >> 32) * seen.size >> 32


cdef inline uint64_t* find(const Seen* seen, uint64_t key) noexcept nogil:
    """The key's slot, or the empty one where it belongs."""
    cdef size_t at = first_slot(seen, key)
    while seen.slots[at] and seen.slots[at] >> 8 != key:
        at = at + 1 if at + 1 < seen.size else 0
    return &seen.slots[at]


cdef bint grow(Seen* seen, Budget* budget) noexcept nogil:
    cdef Seen bigger = Seen(NULL, max(2 * seen.size, <size_t>FIRST_SIZE), seen.used, 0)
    cdef size_t room = budget.bytes_left // sizeof(uint64_t)
    cdef size_t at
    # Old and new coexist while copying. If no further doubling would fit, take all the room now.
    if 3 * bigger.size > room + seen.size:
        bigger.size = room
    bigger.limit = bigger.size * 7 // 8 if bigger.size == room else bigger.size * 5 // 8
    if bigger.limit <= seen.used:
        return False
    bigger.slots = <uint64_t*>claim(budget, bigger.size * sizeof(uint64_t))
    if not bigger.slots:
        return False
    for at in range(seen.size):
        if (at + 1) % SLOTS_PER_CLOCK_CHECK == 0 and out_of_time(budget):
            forget_all(&bigger, budget)
            return False
        if seen.slots[at]:
            find(&bigger, seen.slots[at] >> 8)[0] = seen.slots[at]
    forget_all(seen, budget)
    seen[0] = bigger
    return True
