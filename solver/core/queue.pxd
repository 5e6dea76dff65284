# Steps not taken yet, cheapest first and newest first among equals: a bucket queue.

from libc.stdint cimport uint32_t, uint64_t
from libc.stdlib cimport realloc
from libc.string cimport memset

from solver.core.board cimport first_card, only
from solver.core.tree cimport Step


cdef enum:
    BUCKETS = 4096  # Scores beyond share the last bucket, which costs order but loses nothing.
    WORD = 64  # Bits. The buckets are WORD groups of WORD.


cdef struct Entry:
    Step step
    uint32_t next


cdef struct Queue:
    Entry* entries  # Entry 0 is unused, so that 0 ends a bucket's list.
    uint32_t used
    uint32_t capacity
    uint32_t spare  # The first of a list of entries to use again.
    # Two levels of bits lead to the cheapest bucket in use, without a scan of the empty ones.
    uint64_t filled_groups
    uint64_t filled[WORD]
    uint32_t heads[BUCKETS]


cdef inline void push(
    Queue* queue, int score, uint32_t parent, unsigned card, unsigned target
) noexcept nogil:
    cdef unsigned bucket = max(0, min(score, BUCKETS - 1))
    cdef uint32_t index = queue.spare
    if index:
        queue.spare = queue.entries[index].next
    else:
        index = queue.used = queue.used + 1
    cdef Entry* entry = &queue.entries[index]
    entry.next, queue.heads[bucket] = queue.heads[bucket], index
    queue.filled[bucket // WORD] |= only(bucket % WORD)
    queue.filled_groups |= only(bucket // WORD)
    entry.step.parent, entry.step.move.card, entry.step.move.target = parent, card, target


cdef inline const Step* pop(Queue* queue) noexcept nogil:
    """The cheapest step, good until the next push, or NULL when none is left."""
    if not queue.filled_groups:
        return NULL
    cdef unsigned group = first_card(queue.filled_groups)
    cdef unsigned bucket = WORD * group + first_card(queue.filled[group])
    cdef uint32_t index = queue.heads[bucket]
    cdef Entry* entry = &queue.entries[index]
    queue.heads[bucket] = entry.next
    # Each clears its lowest bit if that is now empty, without a branch.
    queue.filled[group] &= queue.filled[group] - (entry.next == 0)
    queue.filled_groups &= queue.filled_groups - (queue.filled[group] == 0)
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
        memset(queue.filled, 0, sizeof(queue.filled))
    queue.used = queue.spare = queue.filled_groups = 0
