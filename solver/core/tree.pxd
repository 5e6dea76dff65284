# The positions that a search has reached, each stored once, with the step that led to it.
#
# A position is stored as its key, a tenth the size of a board. Only the boards last used are kept,
# and any other is made again from its parent's.

from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport calloc, free, realloc
from libc.string cimport memset

from solver.core.board cimport Board
from solver.core.keys cimport Key, Terms, fill_terms, key_of, mix
from solver.core.moves cimport Move, make_move


cdef enum:
    FIRST_CAPACITY = 256
    SLOTS_A_NODE = 4  # Keeps the table at most a quarter full, so that probes are short.


cdef struct Step:
    uint32_t parent
    Move move


cdef struct Record:
    Key key
    uint32_t parent
    Move move
    int16_t cost  # The sum of every card's resting cost, and of any straying on the way.


cdef struct Node:
    Board board
    uint32_t index
    uint16_t depth
    uint8_t has_settled  # Whether the step to it sent a card home.


cdef struct Tree:
    Terms terms
    const Board* start
    Record* records
    uint32_t* slots  # Open addressing: a record's index + 1, or 0.
    Node* nodes  # Record n's node is at n & node_mask, unless another has taken its place.
    uint32_t slot_mask
    uint32_t node_mask
    uint32_t size
    uint32_t capacity


cdef inline void open_tree(Tree* tree, const Board* start, size_t most_bytes) noexcept nogil:
    """Readies a zeroed tree, whose boards may take `most_bytes`."""
    tree.start = start
    fill_terms(&tree.terms, start)
    while 2 * (<size_t>tree.node_mask + 1) * sizeof(Node) <= most_bytes:
        tree.node_mask = 2 * tree.node_mask + 1


cdef inline void close_tree(Tree* tree) noexcept nogil:
    free(tree.records)
    free(tree.slots)
    free(tree.nodes)


cdef inline size_t node_bytes(const Tree* tree, size_t capacity) noexcept nogil:
    return min(capacity, <size_t>tree.node_mask + 1) * sizeof(Node)


cdef inline size_t record_bytes(size_t capacity) noexcept nogil:
    # Slots come in powers of two, so there can be twice as many as asked for.
    return capacity * (sizeof(Record) + 2 * SLOTS_A_NODE * sizeof(uint32_t))


cdef inline void plant(Tree* tree) noexcept nogil:
    """Empties a tree that has some capacity, and stores its start."""
    if tree.size:
        memset(tree.slots, 0, (<size_t>tree.slot_mask + 1) * sizeof(uint32_t))
        tree.size = 0
    tree.records[0].key = key_of(&tree.terms, tree.start)
    remake(tree, 0)
    keep_if_new(tree)


cdef inline const Node* node_at(Tree* tree, uint32_t index) noexcept nogil:
    """A stored position. The pointer is good until the tree is next used."""
    cdef const Node* node = &tree.nodes[index & tree.node_mask]
    return node if node.index == index else remake(tree, index)


cdef inline const Node* remake(Tree* tree, uint32_t index) noexcept nogil:
    cdef Node* node = &tree.nodes[index & tree.node_mask]
    cdef Record record = tree.records[index]
    cdef unsigned cards_out
    if index:
        node[0] = node_at(tree, record.parent)[0]
        cards_out = node.board.cards_out
        make_move(&tree.terms, &node.board, &record.key, record.move)
        node.depth, node.has_settled = node.depth + 1, node.board.cards_out != cards_out
    else:
        node.board, node.depth, node.has_settled = tree.start[0], 0, True
    node.index = index
    return node


cdef inline Node* branch(Tree* tree, Step step) noexcept nogil:
    """Copies a step's parent to just past the end, for the caller to make the move on."""
    cdef Record* record = &tree.records[tree.size]
    cdef Node* node = &tree.nodes[tree.size & tree.node_mask]
    node[0] = node_at(tree, step.parent)[0]
    node.index, node.depth = tree.size, node.depth + 1
    record[0] = tree.records[step.parent]
    record.parent, record.move = step.parent, step.move
    return node


cdef inline uint32_t first_slot(const Tree* tree, Key key) noexcept nogil:
    return mix(key.words[0], key.words[1]) & tree.slot_mask


cdef inline bint keep_if_new(Tree* tree) noexcept nogil:
    """Keeps the record written just past the end, unless its position is stored already."""
    cdef Key key = tree.records[tree.size].key, other
    cdef uint32_t slot = first_slot(tree, key)
    while tree.slots[slot]:
        other = tree.records[tree.slots[slot] - 1].key
        if other.words[0] == key.words[0] and other.words[1] == key.words[1]:
            return False
        slot = (slot + 1) & tree.slot_mask
    tree.size += 1
    tree.slots[slot] = tree.size
    return True


cdef inline bint resize_tree(Tree* tree, uint32_t capacity) noexcept nogil:
    cdef uint32_t index, slot, slot_count = 1
    while slot_count < SLOTS_A_NODE * capacity:
        slot_count *= 2
    cdef Node* nodes = <Node*>realloc(tree.nodes, node_bytes(tree, capacity))
    if nodes == NULL:
        return False
    tree.nodes = nodes
    cdef Record* records = <Record*>realloc(tree.records, capacity * sizeof(Record))
    if records == NULL:
        return False
    tree.records = records
    cdef uint32_t* slots = <uint32_t*>calloc(slot_count, sizeof(uint32_t))
    if slots == NULL:
        return False
    free(tree.slots)
    tree.slots, tree.slot_mask, tree.capacity = slots, slot_count - 1, capacity
    for index in range(tree.size):
        slot = first_slot(tree, records[index].key)
        while slots[slot]:
            slot = (slot + 1) & tree.slot_mask
        slots[slot] = index + 1
    return True
