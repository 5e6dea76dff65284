"""A breadth-first walk over every position within reach. It runs without the GIL.

The searches prune whatever cannot hide a win. This tries every move, because it answers other
questions: whether a card can ever be uncovered, and how soon a cell can be freed.
"""

cimport cython
from libc.stdint cimport uint32_t, uint64_t

from solver.core.board cimport (
    AT_HOME, CARDS, CELL, EMPTY_COLUMN, HOME, Board, builds_on, cards_carried, first_card, only,
)
from solver.core.moves cimport make_move
from solver.core.notation cimport Start, read_start
from solver.core.tree cimport (
    FIRST_CAPACITY, Step, Tree, branch, close_tree, keep_if_new, node_at, open_tree, plant,
    resize_tree,
)


cdef enum:
    NEVER = 65535
    BOARD_BYTES = 1 << 25


@cython.final
cdef class Walk:
    """Each `soonest` is a number of moves, or None if the walk never saw it."""

    cdef Start start
    cdef Tree tree
    cdef uint32_t most_positions
    cdef uint64_t uncovered
    cdef unsigned home_in[CARDS]
    cdef unsigned cell_in, column_in
    cdef readonly unsigned moves  # Every position within so many was seen.
    cdef readonly bint is_whole  # There is no other.

    def __init__(self, columns, cells, home, uint32_t most_positions, unsigned most_moves):
        read_start(&self.start, columns, cells, home)
        self.most_positions = most_positions
        self.cell_in = self.column_in = NEVER
        for card in range(CARDS):
            self.home_in[card] = NEVER
        open_tree(&self.tree, &self.start.board, BOARD_BYTES)
        if not resize_tree(&self.tree, FIRST_CAPACITY):
            raise MemoryError
        with nogil:
            self._walk(most_moves)

    def __dealloc__(self):
        close_tree(&self.tree)

    @property
    def positions(self):
        return self.tree.size

    @property
    def uncovered_cards(self):
        """Numbered as in `game.DECK`."""
        return [card for card in range(CARDS) if self.uncovered & only(card)]

    @property
    def soonest_home(self):
        return [_moves(self.home_in[card]) for card in range(CARDS)]

    @property
    def soonest_free_cell(self):
        return _moves(self.cell_in)

    @property
    def soonest_empty_column(self):
        return _moves(self.column_in)

    cdef void _walk(self, unsigned most_moves) noexcept nogil:
        cdef uint32_t index = 0, last
        plant(&self.tree)
        self._note(&self.start.board, 0)
        while self.moves < most_moves:
            last = self.tree.size
            while index < last:
                if not self._expand(index):
                    return
                index += 1
            if self.tree.size == last:
                self.is_whole = True
                return
            self.moves += 1

    cdef bint _expand(self, uint32_t index) noexcept nogil:
        """False once there is no more room."""
        cdef Board board = node_at(&self.tree, index).board  # A copy: the tree moves as it grows.
        cdef uint64_t cards = board.movable
        cdef Step step
        cdef unsigned card, target
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            for target in range(HOME + 1):
                if _is_legal(&board, card, target):
                    step.parent, step.move.card, step.move.target = index, card, target
                    if not self._take(step):
                        return False
        return True

    cdef bint _take(self, Step step) noexcept nogil:
        cdef Tree* tree = &self.tree
        if tree.size == tree.capacity and not (
            tree.size < self.most_positions
            and resize_tree(tree, min(2 * tree.size, self.most_positions))
        ):
            return False
        cdef Board* board = &branch(tree, step).board
        make_move(&tree.terms, board, &tree.records[tree.size].key, step.move)
        if keep_if_new(tree):
            self._note(board, self.moves + 1)
        return True

    cdef void _note(self, const Board* board, unsigned moves) noexcept nogil:
        cdef unsigned card
        self.uncovered |= board.ends | board.parked
        for card in range(CARDS):
            if board.under[card] == AT_HOME and self.home_in[card] == NEVER:
                self.home_in[card] = moves
                self.uncovered |= only(card)
        if board.free_cells:
            self.cell_in = min(self.cell_in, moves)
        if board.empty_columns:
            self.column_in = min(self.column_in, moves)


cdef inline bint _is_legal(const Board* board, unsigned card, unsigned target) noexcept nogil:
    cdef unsigned limit = (board.free_cells + 1) << board.empty_columns
    if target == HOME:
        return board.wanted & (board.ends | board.parked) & only(card) != 0
    if target == CELL:
        return board.free_cells and board.ends & only(card) != 0
    if board.last[target] == EMPTY_COLUMN:
        return 2 * cards_carried(board, card) <= limit
    return builds_on(card, board.last[target]) and cards_carried(board, card) <= limit


cdef object _moves(unsigned count):
    return None if count == NEVER else count
