# Steps not taken yet, cheapest first and newest first among equals: a bucket queue.

from libc.stdint cimport uint32_t
from libc.stdlib cimport realloc
from libc.string cimport memset

from solver.core.tree cimport Step


cdef enum:
    BUCKETS = 4096  # Scores beyond share the last bucket, which costs order but loses nothing.


cdef struct Entry:
    Step step
    uint32_t next


cdef struct Queue:
    Entry* entries  # Entry 0 is unused, so that 0 ends a bucket's list.
    uint32_t used
    uint32_t capacity
    uint32_t spare  # The first of a list of entries to use again.
    int cheapest
    uint32_t heads[BUCKETS]


cdef inline void push(
    Queue* queue, int score, uint32_t parent, unsigned card, unsigned target
) noexcept nogil:
    cdef int bucket = max(0, min(score, BUCKETS - 1))
    cdef uint32_t index = queue.spare
    if index:
        queue.spare = queue.entries[index].next
    else:
        index = queue.used = queue.used + 1
    cdef Entry* entry = &queue.entries[index]
    entry.next, queue.heads[bucket] = queue.heads[bucket], index
    queue.cheapest = min(queue.cheapest, bucket)
    entry.step.parent, entry.step.move.card, entry.step.move.target = parent, card, target


cdef inline const Step* pop(Queue* queue) noexcept nogil:
    """The cheapest step, good until the next push, or NULL when none is left."""
    cdef int bucket = queue.cheapest
    while bucket < BUCKETS and not queue.heads[bucket]:
        bucket += 1
    queue.cheapest = bucket
    if bucket == BUCKETS:
        return NULL
    cdef uint32_t index = queue.heads[bucket]
    cdef Entry* entry = &queue.entries[index]
    queue.heads[bucket] = entry.next
    entry.next, queue.spare = queue.spare, index
    return &entry.step


cdef inline bint resize_queue(Queue* queue, uint32_t capacity) noexcept nogil:
    cdef Entry* entries = <Entry*>realloc(queue.entries, capacity * sizeof(Entry))
    if entries == NULL:
        return False
    queue.entries, queue.capacity = entries, capacity
    return True


cdef inline void clear_queue(Queue* queue) noexcept nogil:
    if queue.used:
        memset(queue.heads, 0, sizeof(queue.heads))
    queue.used = queue.spare = 0
    queue.cheapest = BUCKETS
