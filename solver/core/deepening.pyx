"""Depth-first search for a win within a number of moves. It runs without the GIL.

It enters a position only if the easier game has such a win, which leaves it very few.
"""

cimport cython
from cpython.object cimport PyObject
from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from solver.core.board cimport Board
from solver.core.bound cimport bound_of
from solver.core.clock cimport now
from solver.core.keys cimport Key, Terms, fill_terms, key_of
from solver.core.moves cimport MOST_MOVES, Move, list_moves, make_move
from solver.core.notation cimport MOVE_BYTES, Start, read_start, write_move
from solver.core.refuting cimport (
    INTERRUPTED, NO_WIN, OUT_OF_BUDGET, WON, Outcome, Refuter, fill_refuter, refute,
)
from solver.core.relaxed cimport relax
from solver.core.table cimport LARGEST, Table, close_table, look_up, open_table, store


cdef enum:
    LONGEST = LARGEST - 1  # No bound rises beyond this.


cdef struct Node:
    Board board
    Key key


@cython.final
cdef class Deepening:
    """One position, and what has been learnt of how long its wins are.

    Not to be shared between threads; separate searches share nothing that changes.
    """

    cdef Start start
    cdef Node root
    cdef Terms terms
    cdef Refuter refuter
    cdef Table refuted  # As the refuter's, but of real positions.
    cdef Move path[LONGEST]
    cdef int length
    cdef object stop  # Keeps alive what the meter points to.
    cdef public int at_least

    def __init__(self, columns, cells, home, size_t most_bytes, double seconds, stop):
        self.stop = stop
        self.refuter.meter.deadline, self.refuter.meter.stop = now() + seconds, <PyObject*>stop
        read_start(&self.start, columns, cells, home)
        if not (
            open_table(&self.refuter.bounds.known, max(most_bytes // 8, 1 << 20))
            and open_table(&self.refuted, most_bytes // 32)
            and open_table(&self.refuter.refuted, most_bytes // 32 * 27)
        ):
            raise MemoryError
        fill_terms(&self.terms, &self.start.board)
        fill_refuter(&self.refuter, &self.start.board)
        self._take_root()

    def __dealloc__(self):
        close_table(&self.refuter.bounds.known)
        close_table(&self.refuter.refuted)
        close_table(&self.refuted)

    @property
    def nodes(self):
        return self.refuter.meter.nodes

    def turn_to(self, columns, cells, home):
        """Goes on with another position, and keeps the tables.

        Moves must lead to it from the first position, since only such positions have keys.
        """
        memset(&self.start, 0, sizeof(Start))
        read_start(&self.start, columns, cells, home)
        self._take_root()

    cdef void _take_root(self) noexcept:
        self.root.board = self.start.board
        self.root.key = key_of(&self.terms, &self.root.board)
        self.at_least = bound_of(&self.refuter.bounds, relax(&self.root.board).outline, LONGEST)

    def deepen(self, uint64_t nodes):
        """A win in `at_least` moves; False if there is none, which raises `at_least`; or None."""
        cdef Outcome outcome
        if self.at_least > LONGEST:
            return None
        self.refuter.meter.next_look = self.refuter.meter.nodes
        self.refuter.meter.most_nodes = self.refuter.meter.nodes + nodes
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
        if look_up(&self.refuted, node.key) >= left:
            return NO_WIN
        cdef Outcome outcome = refute(&self.refuter, &node.board, left)
        if outcome != WON:
            return outcome

        cdef Move moves[MOST_MOVES]
        cdef Node child
        cdef int index
        for index in range(list_moves(&node.board, moves) - moves):
            child = node[0]
            make_move(&self.terms, &child.board, &child.key, moves[index])
            self.path[depth] = moves[index]
            outcome = self._visit(&child, depth + 1, left - 1)
            if outcome != NO_WIN:
                return outcome
        store(&self.refuted, node.key, left, left)
        return NO_WIN

    cdef str _line(self):
        cdef char text[MOVE_BYTES * LONGEST]
        cdef char* end = text
        cdef Node node = self.root
        cdef uint8_t cells[4]
        cdef Move move
        cells[:] = self.start.cells
        for move in self.path[:self.length]:
            end = write_move(end, &node.board, move, cells)
            make_move(&self.terms, &node.board, &node.key, move)
        return text[:end - text].decode("ascii").lstrip()
