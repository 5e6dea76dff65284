# The positions that a search has reached, each stored once, with the step that led to it.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memcmp, memcpy, memset

from solver.core.board cimport SUPPORTS, Board


cdef enum:
    FIRST_CAPACITY = 256
    SLOTS_A_NODE = 4  # Keeps the table at most a quarter full, so that probes are short.


cdef struct Step:
    uint32_t parent
    uint8_t card
    uint8_t target  # A column, CELL or HOME.


cdef struct Node:
    Board board
    Step step
    int16_t cost  # The sum of every card's resting cost.
    uint16_t depth
    uint32_t hash


cdef struct Tree:
    Node* nodes
    uint32_t* slots  # Open addressing: a node's index + 1, or 0.
    uint32_t slot_mask
    uint32_t size
    uint32_t capacity


cdef inline size_t tree_bytes(size_t capacity) noexcept nogil:
    # Slots come in powers of two, so there can be twice as many as asked for.
    return capacity * (sizeof(Node) + 2 * SLOTS_A_NODE * sizeof(uint32_t))


cdef inline uint32_t hash_of(const Board* board) noexcept nogil:
    cdef uint64_t word, mixed = 0
    cdef int index
    for index in range(SUPPORTS // 8):
        memcpy(&word, board.under + 8 * index, 8)
        mixed = (mixed << 23 | mixed >> 41) + word * 0x9E3779B97F4A7C15ULL
    return (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9ULL >> 32


cdef inline bint keep_if_new(Tree* tree) noexcept nogil:
    """Keeps the node built just past the end, unless its position is stored already."""
    cdef Node* node = &tree.nodes[tree.size]
    cdef const Node* other
    node.hash = hash_of(&node.board)
    cdef uint32_t slot = node.hash & tree.slot_mask
    while tree.slots[slot]:
        other = &tree.nodes[tree.slots[slot] - 1]
        # Whole positions are compared: a hash collision must never hide one from a proof.
        if other.hash == node.hash and not memcmp(other.board.under, node.board.under, SUPPORTS):
            return False
        slot = (slot + 1) & tree.slot_mask
    tree.size += 1
    tree.slots[slot] = tree.size
    return True


cdef inline bint resize_tree(Tree* tree, uint32_t capacity) noexcept nogil:
    cdef uint32_t index, slot, slot_count = 1
    while slot_count < SLOTS_A_NODE * capacity:
        slot_count *= 2
    cdef Node* nodes = <Node*>realloc(tree.nodes, capacity * sizeof(Node))
    if nodes == NULL:
        return False
    tree.nodes = nodes
    cdef uint32_t* slots = <uint32_t*>calloc(slot_count, sizeof(uint32_t))
    if slots == NULL:
        return False
    free(tree.slots)
    tree.slots, tree.slot_mask, tree.capacity = slots, slot_count - 1, capacity
    for index in range(tree.size):
        slot = nodes[index].hash & tree.slot_mask
        while slots[slot]:
            slot = (slot + 1) & tree.slot_mask
        slots[slot] = index + 1
    return True


cdef inline void clear_tree(Tree* tree) noexcept nogil:
    if tree.size:
        memset(tree.slots, 0, (<size_t>tree.slot_mask + 1) * sizeof(uint32_t))
        tree.size = 0
