"""Depth-first search for a win within a number of moves. It runs without the GIL."""

cimport cython
from libc.stdint cimport uint8_t, uint64_t

from solver.core.board cimport HOME, Board, only
from solver.core.bound cimport Bounds, Outline, bound_of, fill_bounds, is_within
from solver.core.clock cimport may_go_on, now
from solver.core.keys cimport Key, Terms, fill_terms, key_of
from solver.core.moves cimport MOST_MOVES, Move, list_moves, make_move
from solver.core.notation cimport Start, read_start, write_move
from solver.core.table cimport LARGEST, Table, close_table, look_up, open_table, store


cdef enum Outcome:
    NO_WIN
    WON
    OUT_OF_BUDGET
    INTERRUPTED


cdef enum:
    SLICE = 16384  # Positions between looks at the clock and at Ctrl-C: a few milliseconds.
    LONGEST = LARGEST - 1


cdef struct Node:
    Board board
    Key key
    Outline outline
    int bound


@cython.final
cdef class Deepening:
    """One position, and what has been learnt of how long its wins are.

    Not to be shared between threads; separate searches share nothing that changes.
    """

    cdef Start start
    cdef Node root
    cdef Terms terms
    cdef Bounds bounds
    cdef Table visited
    cdef Move path[LONGEST]
    cdef int length
    cdef double deadline
    cdef object stop
    cdef uint64_t most_nodes, next_look
    cdef readonly uint64_t nodes
    cdef public int at_least

    def __init__(self, columns, cells, home, size_t most_bytes, double seconds, stop):
        self.deadline, self.stop = now() + seconds, stop
        read_start(&self.start, columns, cells, home)
        if not (
            open_table(&self.bounds.known, max(most_bytes // 8, 1 << 18))
            and open_table(&self.visited, most_bytes - most_bytes // 8)
        ):
            raise MemoryError
        cdef Node* root = &self.root
        root.board = self.start.board
        fill_terms(&self.terms, &root.board)
        root.key = key_of(&self.terms, &root.board)
        root.outline = fill_bounds(&self.bounds, &root.board)
        self.at_least = root.bound = bound_of(&self.bounds, root.outline)

    def __dealloc__(self):
        close_table(&self.bounds.known)
        close_table(&self.visited)

    def deepen(self, uint64_t nodes):
        """A win in `at_least` moves; False if there is none, which raises `at_least`; or None."""
        cdef Outcome outcome
        if self.at_least > LONGEST:
            return None
        self.next_look, self.most_nodes = self.nodes, self.nodes + nodes
        with nogil:
            outcome = self._visit(&self.root, 0, self.at_least)
        if outcome == WON:
            return self._line()
        if outcome == OUT_OF_BUDGET:
            return None
        self.at_least += 1
        return False

    cdef Outcome _visit(self, const Node* node, int depth, int left) except INTERRUPTED nogil:
        if not node.board.cards_out:
            self.length = depth
            return WON
        if self.nodes == self.next_look and not self._may_go_on():
            return OUT_OF_BUDGET
        self.nodes += 1
        store(&self.visited, node.key, left, left - node.bound)

        cdef Move moves[MOST_MOVES]
        cdef uint64_t movable = node.board.movable
        if node.bound == left:
            movable &= node.outline.loose | node.board.wanted
        cdef Move* end = list_moves(&node.board, movable, moves)
        cdef Node child
        cdef Outcome outcome
        cdef int index
        for index in range(end - moves):
            child = node[0]
            child.outline.loose &= ~make_move(&self.terms, &child.board, &child.key, moves[index])
            child.outline.wanted = child.board.wanted
            child.bound -= is_within(&self.bounds, child.outline, node.bound - 1)
            if child.bound >= left:
                continue
            if child.board.cards_out and look_up(&self.visited, child.key) >= left - 1:
                continue
            self.path[depth] = moves[index]
            outcome = self._visit(&child, depth + 1, left - 1)
            if outcome != NO_WIN:
                return outcome
        return NO_WIN

    cdef bint _may_go_on(self) except -1 with gil:
        self.next_look = min(self.nodes + SLICE, self.most_nodes)
        return self.nodes < self.most_nodes and may_go_on(self.deadline, self.stop)

    cdef str _line(self):
        cdef bytearray text = bytearray()
        cdef Node node = self.root
        cdef uint8_t cells[4]
        cdef Move move
        cells[:] = self.start.cells
        for move in self.path[:self.length]:
            write_move(text, &node.board, move.card, move.target, cells)
            make_move(&self.terms, &node.board, &node.key, move)
        return text[1:].decode("ascii")
