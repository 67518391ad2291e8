# cython: language_level=3, cdivision=True
"""One sweep of a beam search: stride by stride, only the most promising walks go on.

A beam alone often walks into a lost game. So the guide's own walk joins every row, and `pull`
favours walks that have moved the same cards as the guide, which is known to win.
"""

from libc.stdint cimport uint32_t, uint64_t
from libc.string cimport memset

from solver_ext.budget cimport claim, out_of_time, release
from solver_ext.cards cimport Cards, count, lowest
from solver_ext.estimate cimport least_taps, promise
from solver_ext.guide cimport AS_GUIDE, MOST_STRIDES, Guide, branch_off, imitate
from solver_ext.relaxed cimport may_win
from solver_ext.state cimport TO_HOME, Move, State, key_of, loose_cards
from solver_ext.strides cimport Strides, stride, strides_from
from solver_ext.walk cimport Walk

cdef enum:
    NONE = -1
    RANKS = 1024  # Offers further than this behind the best share the last rank.
    WALKS_PER_CLOCK_CHECK = 256
    SLOTS_PER_WALK = 4
    MOST_OFFERS = 36  # from one walk: 7 bases and 24 talon cards to a column, 4 home, the guide's

# A walk's index in the row before, then its stride in the low byte.
ctypedef uint32_t Link

cdef struct Offer:
    Link link
    int score
    int behind  # the next of its rank

cdef struct Member:
    Walk walk
    Cards leavers

cdef struct Beam:
    Course* course
    Guide* guide
    int width
    int pull
    int made  # strides, by each walk of the row
    bint narrow
    Member* row  # The guide's walk is the first.
    Member* next_row
    int size
    Offer* offers
    int offered
    uint64_t* keys  # of the next row, as a table with linear probing
    Link* links  # for each stride, where each walk came from


cdef Sweep sweep(Course* course, int width, int pull) noexcept nogil:
    """Rewrites the guide if it finds a shorter line. The width is a power of two."""
    cdef size_t size = width * (
        2 * sizeof(Member)
        + SLOTS_PER_WALK * sizeof(uint64_t)
        + MOST_OFFERS * sizeof(Offer)
        + MOST_STRIDES * sizeof(Link)
    )
    cdef void* memory = claim(course.budget, size)
    if not memory:
        return STOPPED
    cdef Beam self
    self.course = course
    self.guide = &course.guide
    self.width = width
    self.pull = pull
    self.narrow = False
    self.row = <Member*>memory
    self.next_row = self.row + width
    self.keys = <uint64_t*>(self.next_row + width)
    self.offers = <Offer*>(self.keys + SLOTS_PER_WALK * width)
    self.links = <Link*>(self.offers + MOST_OFFERS * width)
    cdef Sweep result = run(&self)
    release(course.budget, memory, size)
    return result


cdef Sweep run(Beam* self) noexcept nogil:
    self.row[0].walk = self.guide.stages[0].walk
    self.size = 1
    self.made = 0
    while self.made < self.guide.strides:
        self.next_row[0].walk = self.guide.stages[self.made + 1].walk
        if not gather_offers(self):
            return STOPPED
        fill_next_row(self)
        self.made += 1
        self.row, self.next_row = self.next_row, self.row
    adopt_best(self)
    return NARROW if self.narrow else COMPLETE


cdef bint gather_offers(Beam* self) noexcept nogil:
    """Scores every stride from the row. False if the time ran out."""
    cdef const State* state
    cdef Strides strides
    cdef int at
    self.offered = 0
    for at in range(self.size):
        if at % WALKS_PER_CLOCK_CHECK == 0 and out_of_time(self.course.budget):
            return False
        state = &self.row[at].walk.state
        strides = strides_from(self.guide.deal, state)
        self.row[at].leavers = strides.leavers
        offer_each(self, at << 8 | TO_HOME, strides.to_home)
        offer_each(self, at << 8, strides.to_column)
        if moved(state) == moved(&self.row[0].walk.state):
            offer(self, at << 8 | AS_GUIDE)
    return True


cdef inline void offer_each(Beam* self, Link link, Cards cards) noexcept nogil:
    while cards:
        offer(self, link | lowest(cards))
        cards &= cards - 1


cdef inline void offer(Beam* self, Link link) noexcept nogil:
    cdef Walk walk
    cdef int score
    if (
        take(self, link, &walk)
        and least_taps(&self.course.estimator, &walk) < self.guide.taps
        and may_win(&self.course.relaxed, self.guide.deal, &walk.state)
    ):
        score = promise(&self.course.estimator, &walk)
        score += self.pull * count(moved(&self.next_row[0].walk.state) & ~moved(&walk.state))
        self.offers[self.offered] = Offer(link, score, NONE)
        self.offered += 1


cdef void fill_next_row(Beam* self) noexcept nogil:
    """Takes the best offers, one for each position. Strides are cheaper to redo than to keep."""
    cdef int[RANKS] heads
    cdef int rank, at
    cdef Walk* walk
    rank_offers(self, heads)
    memset(self.keys, 0, SLOTS_PER_WALK * self.width * sizeof(uint64_t))
    self.size = 1
    for rank in range(RANKS):
        at = heads[rank]
        while at != NONE:
            if self.size == self.width:
                self.narrow = True
                return
            walk = &self.next_row[self.size].walk
            take(self, self.offers[at].link, walk)
            if is_new(self, &walk.state):
                self.links[self.made * self.width + self.size] = self.offers[at].link
                self.size += 1
            at = self.offers[at].behind


cdef void rank_offers(Beam* self, int* heads) noexcept nogil:
    """A bucket sort."""
    cdef int at, rank, best = 1 << 30
    memset(heads, NONE, RANKS * sizeof(int))
    for at in range(self.offered):
        best = min(best, self.offers[at].score)
    for at in range(self.offered - 1, -1, -1):
        rank = min(self.offers[at].score - best, RANKS - 1)
        self.offers[at].behind = heads[rank]
        heads[rank] = at


cdef inline bint is_new(Beam* self, const State* state) noexcept nogil:
    cdef uint64_t key = (key_of(state) << 5 | state.turned) + 1
    cdef size_t mask = SLOTS_PER_WALK * self.width - 1
    cdef size_t at = (key ^ key >> 29) * 0x9E3779B97F4A7C15ULL >> 40 & mask
    while self.keys[at]:
        if self.keys[at] == key:
            return False
        at = (at + 1) & mask
    self.keys[at] = key
    return True


cdef void adopt_best(Beam* self) noexcept nogil:
    """Traces the shortest walk back to where it left the guide."""
    cdef Move[MOST_STRIDES] strides
    cdef int at, best = 0, fork = self.guide.strides
    cdef Link link
    for at in range(self.size):
        if self.row[at].walk.taps < self.row[best].walk.taps:
            best = at
    while best:
        fork -= 1
        link = self.links[fork * self.width + best]
        strides[fork] = <Move>link
        best = link >> 8
    branch_off(self.guide, fork, strides)


cdef inline bint take(const Beam* self, Link link, Walk* walk) noexcept nogil:
    cdef const Member* member = &self.row[link >> 8]
    walk[0] = member.walk
    if <Move>link == AS_GUIDE:
        return imitate(self.guide, self.made, walk, NULL)
    return stride(self.guide.deal, walk, <Move>link, member.leavers, NULL)


cdef inline Cards moved(const State* state) noexcept nogil:
    return state.home | loose_cards(state)
