# The time and memory that one call may spend.

from libc.stdlib cimport calloc, free
from posix.time cimport CLOCK_THREAD_CPUTIME_ID, clock_gettime, timespec

cdef struct Budget:
    double deadline  # by `cpu_ms`
    size_t bytes_left


cdef inline double cpu_ms() noexcept nogil:
    """This thread's CPU time, so that a busy machine does not eat the budget."""
    cdef timespec now
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)
    return now.tv_sec * 1e3 + now.tv_nsec * 1e-6


cdef inline bint out_of_time(const Budget* budget) noexcept nogil:
    return cpu_ms() >= budget.deadline


cdef inline void* claim(Budget* budget, size_t size) noexcept nogil:
    """Zeroed memory, or NULL if the cap or the system refuses it."""
    cdef void* memory = calloc(1, size) if size <= budget.bytes_left else NULL
    if memory:
        budget.bytes_left -= size
    return memory


cdef inline void release(Budget* budget, void* memory, size_t size) noexcept nogil:
    if memory:
        free(memory)
        budget.bytes_left += size
