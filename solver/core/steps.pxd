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

from libc.stdint cimport uint32_t, uint64_t

from solver.core.board cimport (
    CARDS, CELL, COLUMNS, EMPTY_COLUMN, HOME, IN_CELL, Board, cards_carried, column_of, first_card,
    lay, lift, only, other_colour, park, send_home, settling,
)
from solver.core.queue cimport Queue, push
from solver.core.score cimport Costs, foundation_cost, resting_cost
from solver.core.tree cimport Node, Step


cdef enum:
    # Each card can go onto two others, into a cell or an empty column, or home.
    MOST_STEPS = 5 * CARDS


cdef inline void go_home(const Costs* costs, Node* node, unsigned card) noexcept nogil:
    node.cost -= resting_cost(costs, &node.board, card, 1, node.board.under[card])
    lift(&node.board, card, 1)
    send_home(&node.board, card)


cdef inline void take(
    const Costs* costs, const Node* parent, const Step* step, Node* node
) noexcept nogil:
    """Builds in `node` the settled position that `step` leads to."""
    node[0] = parent[0]
    node.step = step[0]
    node.depth += 1
    cdef Board* board = &node.board
    cdef unsigned card = step.card, count, end
    if step.target == HOME:
        go_home(costs, node, card)
    else:
        count = cards_carried(board, card)
        node.cost -= resting_cost(costs, board, card, count, board.under[card])
        end = lift(board, card, count)
        if step.target == CELL:
            park(board, card)
        else:
            lay(board, card, end, count, step.target)
        node.cost += resting_cost(costs, board, card, count, board.under[card])
    while settling(board):
        go_home(costs, node, first_card(settling(board)))


cdef struct Expansion:
    const Costs* costs
    const Node* node
    Queue* queue
    uint32_t index
    int score  # Of a child, before its step's own effect and its crowding.
    int cover[COLUMNS]


cdef inline void offer(
    Expansion* at, unsigned card, unsigned count, unsigned target, unsigned support
) noexcept nogil:
    """Queues a step under its child's score, which is found without building the child."""
    cdef const Costs* costs = at.costs
    cdef const Board* board = &at.node.board
    cdef unsigned left = board.under[card]
    cdef int score = (
        at.score
        + resting_cost(costs, board, card, count, support)
        - resting_cost(costs, board, card, count, left)
        - <int>count * (left != IN_CELL) * at.cover[column_of(board, card)]
        + costs.crowding
        [board.free_cells + (left == IN_CELL) - (support == IN_CELL)]
        [board.empty_columns + (left == EMPTY_COLUMN) - (support == EMPTY_COLUMN)]
    )
    if target < COLUMNS:
        score += <int>count * at.cover[target]
    push(at.queue, score, at.index, card, target)


cdef inline void offer_by_taking(Expansion* at, unsigned card, unsigned target) noexcept nogil:
    """Queues a step whose effect shows only once it is taken."""
    cdef Node child
    cdef Step step
    cdef int cover[COLUMNS]
    cover[:] = [0, 0, 0, 0, 0, 0, 0, 0]
    step.parent, step.card, step.target = at.index, card, target
    take(at.costs, at.node, &step, &child)
    cdef int score = (
        child.cost
        + at.costs.move * child.depth
        + foundation_cost(at.costs, &child.board, cover)
        + at.costs.crowding[child.board.free_cells][child.board.empty_columns]
    )
    push(at.queue, score, at.index, card, target)


cdef inline void offer_move(
    Expansion* at, unsigned card, unsigned count, unsigned target, unsigned support
) noexcept nogil:
    if at.node.board.safe >> at.node.board.under[card] & 1:  # It uncovers a card that settles.
        offer_by_taking(at, card, target)
    else:
        offer(at, card, count, target, support)


cdef inline void expand(
    const Costs* costs, const Node* nodes, uint32_t index, Queue* queue
) noexcept nogil:
    """Queues every step out of a node. The queue must have room for MOST_STEPS more."""
    cdef const Node* node = &nodes[index]
    cdef const Board* board = &node.board
    cdef Expansion at
    at.costs, at.node, at.queue, at.index = costs, node, queue, index
    at.cover[:] = [0, 0, 0, 0, 0, 0, 0, 0]
    at.score = node.cost + costs.move * (node.depth + 1) + foundation_cost(costs, board, at.cover)

    cdef uint64_t movable = board.movable, cards, bases
    if index and board.cards_out == nodes[node.step.parent].board.cards_out:
        movable ^= only(node.step.card)
    cdef unsigned limit = (board.free_cells + 1) << board.empty_columns
    cdef unsigned card, count, base, empty = 0

    cards = movable & board.ends if board.free_cells else 0
    while cards:
        offer_move(&at, first_card(cards), 1, CELL, IN_CELL)
        cards &= cards - 1

    if board.empty_columns:
        while board.last[empty] != EMPTY_COLUMN:
            empty += 1
        cards = movable
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            count = cards_carried(board, card)
            if 2 * count <= limit and board.under[card] != EMPTY_COLUMN:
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
        offer_by_taking(&at, first_card(cards), HOME)
        cards &= cards - 1
