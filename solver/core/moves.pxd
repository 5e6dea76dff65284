# Every legal move out of a position, and making one.

from libc.stdint cimport uint8_t, uint64_t

from solver.core.board cimport (
    AT_HOME, CARDS, CELL, EMPTY_COLUMN, HOME, IN_CELL, Board, cards_carried, column_of, first_card,
    lay, lift, only, other_colour, park, send_home, settling,
)
from solver.core.keys cimport Key, Terms, rekey


cdef enum:
    # Each card can go onto two others, into a cell or an empty column, or home.
    MOST_MOVES = 5 * CARDS


cdef struct Move:
    uint8_t card
    uint8_t target  # A column, CELL or HOME.


cdef inline Move* add_move(Move* end, unsigned card, unsigned target) noexcept nogil:
    end.card, end.target = card, target
    return end + 1


cdef inline Move* list_moves(const Board* board, Move* end) noexcept nogil:
    """Writes from `end` on every move, and returns the new end.

    Empty cells are alike, and so are empty columns, so only the first of each is a target. A move
    from cell to cell, or of a whole column to an empty one, changes nothing and is left out.
    """
    cdef unsigned limit = (board.free_cells + 1) << board.empty_columns
    cdef unsigned card, empty = 0
    cdef uint64_t movable = board.movable, bases
    cdef uint64_t cards = movable & other_colour(board.ends) >> 4
    while cards:
        card = first_card(cards)
        cards &= cards - 1
        if cards_carried(board, card) <= limit:
            bases = board.ends & other_colour(only(card)) << 4
            while bases:
                end = add_move(end, card, column_of(board, first_card(bases)))
                bases &= bases - 1

    cards = movable & board.wanted & (board.ends | board.parked)
    while cards:
        end = add_move(end, first_card(cards), HOME)
        cards &= cards - 1

    if board.empty_columns:
        while board.last[empty] != EMPTY_COLUMN:
            empty += 1
        cards = movable & ~board.feet
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            if 2 * cards_carried(board, card) <= limit:
                end = add_move(end, card, empty)

    cards = movable & board.ends if board.free_cells else 0
    while cards:
        end = add_move(end, first_card(cards), CELL)
        cards &= cards - 1
    return end


cdef inline unsigned support_for(const Board* board, Move move) noexcept nogil:
    """What the move lays its card on."""
    if move.target == HOME:
        return AT_HOME
    return IN_CELL if move.target == CELL else board.last[move.target]


cdef inline void make_move(const Terms* terms, Board* board, Key* key, Move move) noexcept nogil:
    """Makes a move and settles."""
    cdef unsigned card = move.card, left = board.under[card]
    cdef unsigned count = cards_carried(board, card), end = lift(board, card, count)
    if move.target == HOME:
        send_home(board, card)
    elif move.target == CELL:
        park(board, card)
    else:
        lay(board, card, end, count, move.target)
    rekey(terms, key, card, left, board.under[card])
    while settling(board):
        card = first_card(settling(board))
        rekey(terms, key, card, board.under[card], AT_HOME)
        lift(board, card, 1)
        send_home(board, card)
