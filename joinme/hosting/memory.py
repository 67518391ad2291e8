"""When a web process collects its garbage, and gives memory back."""

import ctypes
import gc

# Python's own allocator keeps a megabyte for any one object left in it, and glibc a heap for each
# thread that has served a page. One plain heap can be trimmed page by page.
ENVIRONMENT = {"PYTHONMALLOC": "malloc", "MALLOC_ARENA_MAX": "1"}
_FEWEST_WORTH_TIDYING = 32  # connections


class Memory:
    def __init__(self) -> None:
        self._peak = 0
        # A full collection stops every room. What was imported need never be looked at again,
        # and a move leaves hardly any cycles, so collections can be rare.
        gc.freeze()
        gc.set_threshold(20_000)

    def tidy(self, connections: int) -> None:
        """Closed sockets do leave cycles, which a site gone quiet would never get round to."""
        self._peak = max(self._peak, connections)
        if self._peak >= _FEWEST_WORTH_TIDYING and connections <= self._peak // 2:
            self._peak = connections
            gc.collect()
            if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # glibc only
                trim(0)
