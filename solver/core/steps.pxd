# Which steps lead out of a position, and taking one.
#
# Every legal move is offered, but for three kinds. None can hide a win:
#
# 1. Empty cells are alike, and so are empty columns, so only the first of each is a target.
# 2. Moving from cell to cell, or a whole column to an empty one, gives the same position again.
# 3. The card just moved does not move again at once, unless cards settled in between. The cards
#    on it are the same, so the second move ends where one move from the parent does, or at the
#    parent. That one move is within the run limit too: the first move either left no more room
#    than the parent had, or emptied a cell or column by moving exactly these cards onto a card,
#    for which there was room. The parent's steps are all offered, or by the same argument its
#    own parent's are.

from libc.stdint cimport int16_t, uint32_t, uint64_t

from solver.core.board cimport (
    AT_HOME, CELL, COLUMNS, EMPTY_COLUMN, HOME, IN_CELL, Board, cards_carried, column_of,
    first_card, lay, lift, only, other_colour, park, send_home, settling,
)
from solver.core.keys cimport Key, Terms, rekey
from solver.core.moves cimport Move
from solver.core.queue cimport Queue, push
from solver.core.score cimport Costs, foundation_cost, resting_cost
from solver.core.tree cimport Node, Record, Step, Tree, branch, node_at


cdef inline int go_home(
    const Costs* costs, const Terms* terms, Board* board, Key* key, unsigned card
) noexcept nogil:
    cdef int saved = resting_cost(costs, board, card, 1, board.under[card])
    rekey(terms, key, card, board.under[card], AT_HOME)
    lift(board, card, 1)
    send_home(board, card)
    return saved


cdef inline int make_priced_move(
    const Costs* costs, const Terms* terms, Board* board, Key* key, Move move
) noexcept nogil:
    """Makes a move and settles. Returns the change in the record's cost."""
    cdef unsigned card = move.card, left = board.under[card], count, end
    cdef int change
    if move.target == HOME:
        change = -go_home(costs, terms, board, key, card)
    else:
        count = cards_carried(board, card)
        change = -resting_cost(costs, board, card, count, left)
        end = lift(board, card, count)
        if move.target == CELL:
            park(board, card)
        else:
            lay(board, card, end, count, move.target)
        change += resting_cost(costs, board, card, count, board.under[card])
        rekey(terms, key, card, left, board.under[card])
    change += costs.straying[card][board.under[card]]
    while settling(board):
        change -= go_home(costs, terms, board, key, first_card(settling(board)))
    return change


cdef inline const Node* take(const Costs* costs, Tree* tree, Step step) noexcept nogil:
    """Builds, just past the tree's end, the settled position that `step` leads to."""
    cdef Record* record = &tree.records[tree.size]
    cdef Node* node = branch(tree, step)
    cdef unsigned cards_out = node.board.cards_out
    record.cost += make_priced_move(costs, &tree.terms, &node.board, &record.key, step.move)
    node.has_settled = node.board.cards_out != cards_out
    return node


cdef struct Expansion:
    const Costs* costs
    const Terms* terms
    const Record* record
    const Node* node
    Queue* queue
    uint32_t index
    int score  # Of a child, before its step's own effect and its crowding.
    int cover[COLUMNS]


cdef inline int score_by_taking(const Expansion* at, unsigned card, unsigned target) noexcept nogil:
    """The score after a step whose effect shows only once it is taken."""
    cdef Board child = at.node.board
    cdef Key key = at.record.key
    cdef Move move
    cdef int cover[COLUMNS]
    cover[:] = [0, 0, 0, 0, 0, 0, 0, 0]
    move.card, move.target = card, target
    cdef int score = at.record.cost + make_priced_move(at.costs, at.terms, &child, &key, move)
    return score + (
        at.costs.move * (at.node.depth + 1)
        + foundation_cost(at.costs, &child, cover)
        + at.costs.crowding[child.free_cells][child.empty_columns]
    )


cdef inline void offer_move(
    const Expansion* at, unsigned card, unsigned count, unsigned target, unsigned support
) noexcept nogil:
    """Queues a move to a column under its score, mostly found without building the child."""
    cdef const Costs* costs = at.costs
    cdef const Board* board = &at.node.board
    cdef unsigned left = board.under[card]
    cdef int score
    if board.safe >> left & 1:  # It uncovers a card that settles.
        score = score_by_taking(at, card, target)
    else:
        score = (
            at.score
            + costs.straying[card][support]
            + resting_cost(costs, board, card, count, support)
            - resting_cost(costs, board, card, count, left)
            + <int>count * at.cover[target]
            - <int>count * (left != IN_CELL) * at.cover[column_of(board, card)]
            + costs.crowding
            [board.free_cells + (left == IN_CELL)]
            [board.empty_columns + (left == EMPTY_COLUMN) - (support == EMPTY_COLUMN)]
        )
    push(at.queue, score, at.index, card, target)


cdef inline void offer_parking(const Expansion* at, uint64_t cards) noexcept nogil:
    """Does the same for each card's move to a cell. Half of all steps are such moves."""
    cdef const Costs* costs = at.costs
    cdef const Board* board = &at.node.board
    cdef const int16_t* crowding = &costs.crowding[board.free_cells - 1][board.empty_columns]
    cdef size_t card, left
    cdef int score
    while cards:
        card = first_card(cards)
        cards &= cards - 1
        left = board.under[card]
        if board.safe >> left & 1:
            score = score_by_taking(at, card, CELL)
        else:
            score = (
                at.score
                + costs.straying[card][IN_CELL]
                + costs.lying_on[card][IN_CELL]
                - resting_cost(costs, board, card, 1, left)
                - at.cover[column_of(board, card)]
                + crowding[left == EMPTY_COLUMN]
            )
        push(at.queue, score, at.index, card, CELL)


cdef inline void expand(
    const Costs* costs, Tree* tree, uint32_t index, Queue* queue
) noexcept nogil:
    """Queues every step out of a node. The queue must have room for MOST_MOVES more."""
    cdef const Node* node = node_at(tree, index)
    cdef const Board* board = &node.board
    cdef Expansion at
    at.costs, at.node, at.queue, at.index = costs, node, queue, index
    at.terms, at.record = &tree.terms, &tree.records[index]
    at.cover[:] = [0, 0, 0, 0, 0, 0, 0, 0]
    at.score = at.record.cost + costs.move * (node.depth + 1)
    at.score += foundation_cost(costs, board, at.cover)

    cdef uint64_t movable = board.movable, cards, bases
    if not node.has_settled:
        movable ^= only(at.record.move.card)
    cdef unsigned limit = (board.free_cells + 1) << board.empty_columns
    cdef unsigned card, count, base, empty = 0

    if board.free_cells:
        offer_parking(&at, movable & board.ends)

    if board.empty_columns:
        while board.last[empty] != EMPTY_COLUMN:
            empty += 1
        cards = movable & ~board.feet
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            count = cards_carried(board, card)
            if 2 * count <= limit:
                offer_move(&at, card, count, empty, EMPTY_COLUMN)

    cards = movable & other_colour(board.ends) >> 4
    while cards:
        card = first_card(cards)
        cards &= cards - 1
        count = cards_carried(board, card)
        bases = board.ends & other_colour(only(card)) << 4 if count <= limit else 0
        while bases:
            base = first_card(bases)
            bases &= bases - 1
            offer_move(&at, card, count, column_of(board, base), base)

    cards = movable & board.wanted & (board.ends | board.parked)
    while cards:
        card = first_card(cards)
        push(queue, score_by_taking(&at, card, HOME), index, card, HOME)
        cards &= cards - 1
