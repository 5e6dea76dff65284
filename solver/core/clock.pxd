# When a search must end.

from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from libc.stdint cimport uint64_t
from posix.time cimport CLOCK_MONOTONIC, clock_gettime, timespec


cdef enum:
    NODES_A_LOOK = 16384  # Between looks at the clock and at Ctrl-C: a few milliseconds.


cdef struct Meter:
    uint64_t nodes
    uint64_t most_nodes
    uint64_t next_look
    double deadline
    PyObject* stop


cdef inline double now() noexcept nogil:
    cdef timespec time
    clock_gettime(CLOCK_MONOTONIC, &time)
    return time.tv_sec + time.tv_nsec / 1e9


cdef inline bint may_go_on(double deadline, stop) except -1:
    """Whether there is time left and nobody asks to stop. Raises on Ctrl-C."""
    PyErr_CheckSignals()
    return now() < deadline and not (stop is not None and stop())


cdef inline bint look(Meter* meter) except -1 with gil:
    meter.next_look = min(meter.nodes + NODES_A_LOOK, meter.most_nodes)
    return meter.nodes < meter.most_nodes and may_go_on(meter.deadline, <object>meter.stop)


cdef inline bint count_node(Meter* meter) except -1 nogil:
    """Counts one more node, unless the budget is spent."""
    if meter.nodes == meter.next_look and not look(meter):
        return False
    meter.nodes += 1
    return True
