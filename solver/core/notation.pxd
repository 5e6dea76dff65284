# Between Python and a search: a position on the way in, and moves on the way out.

from libc.stdint cimport uint8_t
from libc.string cimport memset

from solver.core.board cimport (
    AT_HOME, CARDS, CELL, COLUMNS, EMPTY_COLUMN, HOME, IN_CELL, RANKS, SUPPORTS, Board,
    cards_carried, column_of, first_card, lay, lift, note_foundations, note_run, only, park,
    send_home, settling,
)


cdef enum:
    NO_CARD = 63


cdef struct Start:
    Board board
    uint8_t cells[4]  # Which card is in which cell. A board does not tell cells apart.


cdef inline unsigned number_of(face) except? 0:
    return 4 * (<unsigned>(<tuple>face)[0] - 1) + <unsigned>(<tuple>face)[1]


cdef inline int read_start(Start* start, columns, cells, home) except -1:
    """Fills a zeroed `start` from the fields of a `Position`, and settles it."""
    cdef Board* board = &start.board
    cdef unsigned index, card
    memset(board.under, AT_HOME, SUPPORTS)
    memset(board.lowest, RANKS, SUPPORTS)
    memset(board.last, EMPTY_COLUMN, COLUMNS)
    memset(start.cells, NO_CARD, 4)
    board.empty_columns, board.free_cells, board.cards_out = COLUMNS, len(cells), CARDS
    for index in range(COLUMNS):
        for face in columns[index]:
            card = number_of(face)
            lay(board, card, card, 1, index)
        if board.last[index] != EMPTY_COLUMN:
            note_run(board, board.last[index])
    for index, face in enumerate(cells):
        if face is not None:
            start.cells[index] = number_of(face)
            park(board, start.cells[index])
    board.movable |= board.parked
    for index in range(4):
        board.home[index] = home[index]
        board.cards_out -= board.home[index]
    note_foundations(board)
    while settling(board):
        card = first_card(settling(board))
        lift(board, card, 1)
        send_home(board, card)
    return 0


cdef inline int write_move(
    bytearray text, const Board* board, unsigned card, unsigned target, uint8_t* cells
) except -1:
    """Appends a space and a move from `board`. `cells` follows which card went into which."""
    cdef unsigned cell = 0, count = cards_carried(board, card)
    cdef const char* digits = b"0123456789abcd"
    text.append(c" ")
    if board.under[card] == IN_CELL:
        while cells[cell] != card:
            cell += 1
        cells[cell] = NO_CARD
        text.append(c"a" + cell)
    else:
        text.append(c"1" + column_of(board, card))
    if target == HOME:
        text.append(c"h")
    elif target == CELL:
        while board.parked & only(cells[cell]):
            cell += 1
        cells[cell] = card
        text.append(c"a" + cell)
    else:
        text.append(c"1" + target)
        if count > 1 and board.last[target] == EMPTY_COLUMN:
            text.append(c"v")
            text.append(digits[count])
    return 0
