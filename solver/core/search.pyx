"""Best-first and beam search over one position. Both run without the GIL."""

cimport cython
from libc.math cimport lround
from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from solver.core.board cimport (
    AT_HOME, CARDS, COLUMNS, EMPTY_COLUMN, IN_CELL, RANKS, SUPPORTS, Board, builds_on, rank,
)
from solver.core.clock cimport may_go_on, now
from solver.core.keys cimport Key, Terms
from solver.core.moves cimport MOST_MOVES, Move, make_move, support_for
from solver.core.notation cimport MOVE_BYTES, Start, read_move, read_start, write_move
from solver.core.queue cimport Entry, Queue, clear_queue, pop, resize_queue
from solver.core.score cimport Costs, resting_cost
from solver.core.steps cimport expand, take
from solver.core.tree cimport (
    FIRST_CAPACITY, Node, Record, Step, Tree, close_tree, keep_if_new, node_at, node_bytes,
    open_tree, plant, record_bytes, resize_tree,
)


cdef enum Outcome:
    GOING
    WON
    EXHAUSTED
    OUT_OF_BUDGET


cdef enum:
    SLICE = 4096  # Positions between looks at the clock and at Ctrl-C: a few milliseconds.


cdef class Heuristic:
    """Weights, turned into the tables that a search reads."""

    cdef Costs costs

    def __init__(self, weights):
        cdef double card_out = weights.card_out
        cdef double rising = weights.break_rising, rise = weights.break_rise
        cdef double falling = weights.break_falling, fall = weights.break_fall
        cdef double level = weights.break_level, suited = weights.break_suited
        cdef double cost
        cdef int card, support, gap
        for card in range(CARDS):
            for support in range(CARDS):
                gap = <int>rank(card) - <int>rank(support)
                if builds_on(card, support):
                    cost = 0
                elif gap > 0:
                    cost = rising + rise * gap + suited * (card % 4 == support % 4)
                else:
                    cost = falling - fall * gap if gap else level
                self.costs.lying_on[card][support] = lround(card_out + cost)
            self.costs.lying_on[card][EMPTY_COLUMN] = lround(
                card_out + weights.column + weights.column_rank * (RANKS - 1 - rank(card))
            )
            self.costs.lying_on[card][IN_CELL] = lround(
                card_out + weights.cell + weights.cell_rank * rank(card)
            )
        self._price_burying(weights.burying, weights.burying_gap, weights.burying_low)
        self._price_crowding(weights.no_room, weights.little_room, weights.no_empty_column)
        for gap in range(RANKS + 1):
            self.costs.covering[gap] = lround(weights.covering * weights.covering_decay ** gap)
        self.costs.lead = lround(weights.lead)
        self.costs.move = lround(weights.move)

    def along(self, columns, cells, home, str line, int straying):
        """These weights, with a cost for each move that lays a card where `line` never does."""
        cdef Heuristic guided = Heuristic.__new__(Heuristic)
        cdef Start at
        cdef Terms terms
        cdef Key key
        cdef Move move
        cdef unsigned card, support
        guided.costs = self.costs
        for card in range(CARDS):
            for support in range(SUPPORTS):
                guided.costs.straying[card][support] = straying
        memset(&at, 0, sizeof(Start))
        memset(&terms, 0, sizeof(Terms))
        memset(&key, 0, sizeof(Key))
        read_start(&at, columns, cells, home)
        for text in line.encode("ascii").split():
            move = read_move(text, &at.board, at.cells)
            guided.costs.straying[move.card][support_for(&at.board, move)] = 0
            make_move(&terms, &at.board, &key, move)
        return guided

    cdef void _price_burying(self, double each, double by_gap, double by_lowness) noexcept:
        cdef int lowest, above
        cdef double total
        for lowest in range(RANKS):
            total = 0
            for above in range(lowest + 1, RANKS):
                total += each + by_gap * (above - lowest) + by_lowness * (RANKS - 1 - lowest)
                self.costs.burying[lowest][above + 1] = lround(total)

    cdef void _price_crowding(self, double none, double little, double no_column) noexcept:
        cdef int cells, columns
        cdef double cost
        for cells in range(5):
            for columns in range(COLUMNS + 1):
                cost = little / (cells + columns) ** 2 if cells + columns else none
                self.costs.crowding[cells][columns] = lround(cost + no_column * (columns == 0))


@cython.final
cdef class Search:
    """One position, and the memory and time that searching it may use.

    Not to be shared between threads; separate searches share nothing that changes.
    """

    cdef Start start
    cdef Tree tree
    cdef Queue queue
    cdef size_t most_bytes  # For the records and the queue.
    cdef double deadline
    cdef object stop
    cdef readonly uint64_t nodes
    cdef readonly bint is_spent  # Out of time or memory: asking again is of no use.

    def __init__(self, columns, cells, home, size_t most_bytes, double seconds, stop):
        read_start(&self.start, columns, cells, home)
        open_tree(&self.tree, &self.start.board, most_bytes // 8)
        self.most_bytes = most_bytes - node_bytes(&self.tree, most_bytes)
        self.deadline, self.stop = now() + seconds, stop

    def __dealloc__(self):
        close_tree(&self.tree)
        free(self.queue.entries)

    def best_first(self, Heuristic heuristic not None, uint64_t nodes):
        """A winning line; False if there is none; None if `nodes` positions did not tell."""
        cdef Outcome outcome = self._begin(&heuristic.costs)
        while outcome == GOING and self.tree.size < nodes:
            with nogil:
                outcome = self._deepen(&heuristic.costs, min(nodes, self.tree.size + SLICE))
            outcome = self._check_clock(outcome)
        self._close(outcome)
        if outcome == WON:
            return self._line()
        return False if outcome == EXHAUSTED else None

    def beam(self, Heuristic heuristic not None, uint32_t width, unsigned most_moves):
        """A win within `most_moves` that stays among the best `width` at each depth, or None."""
        cdef Outcome outcome = self._begin(&heuristic.costs)
        cdef uint32_t first = 0, last
        while outcome == GOING and most_moves:
            most_moves -= 1
            last = self.tree.size
            with nogil:
                outcome = self._widen(&heuristic.costs, first, width)
            outcome = self._check_clock(outcome)
            first = last
        self._close(outcome)
        return self._line() if outcome == WON else None

    cdef void _close(self, Outcome outcome) noexcept:
        self.nodes += self.tree.size
        self.is_spent = outcome == OUT_OF_BUDGET

    cdef Outcome _check_clock(self, Outcome outcome) except *:
        if outcome != GOING:
            return outcome
        return GOING if may_go_on(self.deadline, self.stop) else OUT_OF_BUDGET

    cdef Outcome _begin(self, const Costs* costs) noexcept:
        clear_queue(&self.queue)
        if not (self.tree.capacity or self._grow_tree()):
            return OUT_OF_BUDGET
        plant(&self.tree)
        cdef const Board* board = &self.start.board
        cdef unsigned card
        self.tree.records[0].cost = 0
        for card in range(CARDS):
            if board.under[card] != AT_HOME:
                self.tree.records[0].cost += resting_cost(costs, board, card, 1, board.under[card])
        return GOING if board.cards_out else WON

    cdef Outcome _deepen(self, const Costs* costs, uint64_t until) noexcept nogil:
        """Expands the newest node and takes the cheapest step, again and again."""
        cdef Outcome outcome = GOING
        while outcome == GOING and self.tree.size < until:
            if not self._has_room():
                return OUT_OF_BUDGET
            expand(costs, &self.tree, self.tree.size - 1, &self.queue)
            outcome = self._reach_new(costs)
        return outcome

    cdef Outcome _widen(self, const Costs* costs, uint32_t first, uint32_t width) noexcept nogil:
        """Expands the nodes from `first` on, and keeps the best `width` of their children."""
        cdef uint32_t index, last = self.tree.size
        cdef Outcome outcome = GOING
        clear_queue(&self.queue)
        for index in range(first, last):
            if not self._has_room():
                return OUT_OF_BUDGET
            expand(costs, &self.tree, index, &self.queue)
        while outcome == GOING and self.tree.size - last < width:
            outcome = self._reach_new(costs) if self._has_room() else OUT_OF_BUDGET
        return GOING if outcome == EXHAUSTED and self.tree.size > last else outcome

    cdef inline Outcome _reach_new(self, const Costs* costs) noexcept nogil:
        """Takes queued steps until one leads to a position not seen before."""
        cdef const Node* node
        cdef const Step* step = pop(&self.queue)
        while step != NULL:
            node = take(costs, &self.tree, step[0])
            if keep_if_new(&self.tree):
                return GOING if node.board.cards_out else WON
            step = pop(&self.queue)
        return EXHAUSTED

    cdef inline bint _has_room(self) noexcept nogil:
        """Makes room for one more node and its steps, if the memory allows."""
        if self.tree.size == self.tree.capacity and not self._grow_tree():
            return False
        return self.queue.used + MOST_MOVES < self.queue.capacity or self._grow_queue()

    cdef bint _grow_tree(self) noexcept nogil:
        cdef size_t more = self._affordable(
            max(self.tree.capacity, FIRST_CAPACITY), record_bytes(1)
        )
        return more and resize_tree(&self.tree, self.tree.capacity + more)

    cdef bint _grow_queue(self) noexcept nogil:
        cdef size_t more = self._affordable(
            max(self.queue.capacity, 8 * FIRST_CAPACITY), sizeof(Entry)
        )
        return more > MOST_MOVES and resize_queue(&self.queue, self.queue.capacity + more)

    cdef size_t _affordable(self, size_t wanted, size_t item_bytes) noexcept nogil:
        """At most half of the memory left, since the tree and the queue both need to grow."""
        cdef size_t used = record_bytes(self.tree.capacity) + self.queue.capacity * sizeof(Entry)
        return min(wanted, (self.most_bytes - used) // 2 // item_bytes)

    cdef str _line(self):
        """The steps to the newest node, in standard notation."""
        cdef uint32_t index = self.tree.size - 1
        cdef list path = []
        while index:
            path.append(index)
            index = self.tree.records[index].parent
        cdef bytearray text = bytearray(MOVE_BYTES * len(path))
        cdef char* first = text
        cdef char* end = first
        cdef uint8_t cells[4]
        cdef Record step
        cells[:] = self.start.cells
        for index in reversed(path):
            step = self.tree.records[index]
            end = write_move(end, &node_at(&self.tree, step.parent).board, step.move, cells)
        return first[:end - first].decode("ascii").lstrip()
