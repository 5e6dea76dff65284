# When a search must end.

from cpython.exc cimport PyErr_CheckSignals
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec


cdef inline double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + time.tv_nsec / 1e9


cdef inline bint may_go_on(double deadline, stop) except -1:
    """Whether there is time left and nobody asks to stop. Raises on Ctrl-C."""
    PyErr_CheckSignals()
    return now() < deadline and not (stop is not None and stop())
