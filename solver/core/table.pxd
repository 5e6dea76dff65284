# A table from keys to small numbers, which grows as it fills and then forgets the least useful.
#
# An entry is a key with a number in the spare bits of each word: a value, and the entry's worth.
# Keys are compared whole. Forgetting one costs a search time, and never changes its answer.

from libc.stdint cimport uint64_t
from libc.string cimport memset
from posix.mman cimport (
    MAP_ANON, MAP_FAILED, MAP_NORESERVE, MAP_PRIVATE, PROT_READ, PROT_WRITE, madvise, mmap, munmap,
)

from solver.core.keys cimport KEY_BITS, Key, mix


cdef extern from *:
    """
    #include <sys/mman.h>
    #ifndef MADV_HUGEPAGE
    #define MADV_HUGEPAGE MADV_NORMAL
    #endif
    """
    int MADV_HUGEPAGE
    void prefetch "__builtin_prefetch"(const void* address) noexcept nogil


cdef enum:
    LARGEST = 127  # Of a value or a worth.
    WAYS = 4  # Entries in a bucket: one cache line.
    FIRST_BUCKETS = 64
    HUGE_PAGE = 1 << 21


cdef struct Bucket:
    Key entries[WAYS]  # An empty one is all zeros, so every other has a worth of 1 or more.


cdef struct Table:
    Bucket* buckets
    size_t size  # In buckets.
    size_t most_size
    size_t used  # In entries.


cdef inline bint open_table(Table* table, size_t most_bytes) noexcept nogil:
    table.most_size = max(most_bytes // sizeof(Bucket), 1)
    table.size = table.most_size
    while table.size >= 2 * FIRST_BUCKETS:
        table.size //= 2
    most_bytes = table.most_size * sizeof(Bucket)
    # Only the pages in use take memory, and growing never needs room for a copy.
    cdef char* pages = <char*>mmap(
        NULL, most_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON | MAP_NORESERVE, -1, 0
    )
    if pages == <char*>MAP_FAILED:
        return False
    if most_bytes > HUGE_PAGE:  # Else most of a look-up goes on finding its page.
        madvise(pages + HUGE_PAGE, most_bytes - HUGE_PAGE, MADV_HUGEPAGE)
    table.buckets = <Bucket*>pages
    return True


cdef inline void close_table(Table* table) noexcept nogil:
    if table.buckets:
        munmap(table.buckets, table.most_size * sizeof(Bucket))


cdef inline uint64_t key_bits(uint64_t word) noexcept nogil:
    return word & ((<uint64_t>1 << KEY_BITS) - 1)


cdef inline unsigned value_of(const Key* entry) noexcept nogil:
    return entry.words[0] >> KEY_BITS


cdef inline unsigned worth_of(const Key* entry) noexcept nogil:
    return entry.words[1] >> KEY_BITS


cdef inline Bucket* bucket_of(const Table* table, Key key) noexcept nogil:
    return &table.buckets[mix(key_bits(key.words[0]), key_bits(key.words[1])) * table.size >> 32]


cdef inline bint holds(const Key* entry, Key key) noexcept nogil:
    return not key_bits((entry.words[0] ^ key.words[0]) | (entry.words[1] ^ key.words[1]))


cdef inline unsigned look_up(const Table* table, Key key) noexcept nogil:
    """The value stored for `key`, or 0."""
    cdef const Key* entries = bucket_of(table, key).entries
    cdef unsigned way, value = 0
    for way in range(WAYS):  # Without a branch, which could not be predicted.
        value |= value_of(&entries[way]) & -<unsigned>holds(&entries[way], key)
    return value


cdef inline void store(Table* table, Key key, uint64_t value, uint64_t worth) noexcept nogil:
    cdef Key* entries = bucket_of(table, key).entries
    cdef Key* entry = entries
    cdef unsigned way
    for way in range(WAYS):
        if holds(&entries[way], key):
            entry = &entries[way]
            break
        if worth_of(&entries[way]) < worth_of(entry):
            entry = &entries[way]
    table.used += not worth_of(entry)
    entry.words[0] = key.words[0] | min(value, LARGEST) << KEY_BITS
    entry.words[1] = key.words[1] | min(worth + 1, LARGEST) << KEY_BITS
    if table.used > table.size * WAYS // 2 and 2 * table.size <= table.most_size:
        grow(table)


cdef inline void grow(Table* table) noexcept nogil:
    """Doubles the table in place. Bucket n splits into 2n and 2n + 1, so the last goes first."""
    cdef Bucket* buckets = table.buckets
    cdef size_t index = table.size
    cdef Bucket old
    cdef Key* entry
    cdef unsigned way
    table.size *= 2
    while index:
        index -= 1
        old = buckets[index]
        memset(&buckets[2 * index], 0, 2 * sizeof(Bucket))
        for way in range(WAYS):
            if worth_of(&old.entries[way]):
                entry = bucket_of(table, old.entries[way]).entries
                while worth_of(entry):
                    entry += 1
                entry[0] = old.entries[way]
