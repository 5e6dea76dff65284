# Between Python and a search: positions and moves on the way in, and moves on the way out.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memset

from solver.core.board cimport (
    AT_HOME, CARDS, CELL, COLUMNS, EMPTY_COLUMN, HOME, IN_CELL, RANKS, SUPPORTS, Board,
    builds_on, cards_carried, column_of, first_card, lay, lift, note_foundations, note_run, only,
    park, send_home, settling,
)
from solver.core.moves cimport Move


cdef enum:
    NO_CARD = 63
    MOVE_BYTES = 5  # At most, as in " 37v3".


cdef struct Start:
    Board board
    uint8_t cells[4]  # Which card is in which cell. A board does not tell cells apart.


cdef inline int refuse(str reason) except -1:
    from game import BadBoard
    raise BadBoard(reason)


cdef inline int take_card(uint64_t* deck, face) except -1:
    """The number of the card `face`, which leaves `deck`."""
    cdef long rank = 0, suit = 0
    if isinstance(face, tuple) and len(<tuple>face) == 2:
        rank, suit = (<tuple>face)[0], (<tuple>face)[1]
    cdef int card = 4 * (rank - 1) + suit if 1 <= rank <= RANKS and 0 <= suit < 4 else NO_CARD
    if not deck[0] & only(card):
        refuse("A position holds each of the 52 cards exactly once.")
    deck[0] ^= only(card)
    return card


cdef inline int read_start(Start* start, columns, cells, home) except -1:
    """Fills a zeroed `start` from the fields of a `Position`, and settles it.

    Every search comes this way and trusts its board, so anything malformed is refused here.
    """
    if len(columns) != COLUMNS or len(cells) > 4:
        refuse("A position has 8 columns and at most 4 cells.")
    if len(home) != 4 or min(home) < 0 or max(home) > RANKS:
        refuse("A position has four foundations, each with 0 to 13 cards.")
    cdef Board* board = &start.board
    cdef uint64_t deck = 0
    cdef unsigned index, card
    for index in range(4):
        board.home[index] = home[index]
        for card in range(4 * board.home[index] + index, CARDS, 4):
            deck |= only(card)
            board.cards_out += 1
    memset(board.under, AT_HOME, SUPPORTS)
    memset(board.lowest, RANKS, SUPPORTS)
    memset(board.last, EMPTY_COLUMN, COLUMNS)
    memset(start.cells, NO_CARD, 4)
    board.empty_columns, board.free_cells = COLUMNS, len(cells)
    for index in range(COLUMNS):
        for face in columns[index]:
            card = take_card(&deck, face)
            lay(board, card, card, 1, index)
        if board.last[index] != EMPTY_COLUMN:
            note_run(board, board.last[index])
    for index, face in enumerate(cells):
        if face is not None:
            start.cells[index] = take_card(&deck, face)
            park(board, start.cells[index])
    board.movable |= board.parked
    if deck:
        refuse("A position holds each of the 52 cards exactly once.")
    note_foundations(board)
    while settling(board):
        card = first_card(settling(board))
        lift(board, card, 1)
        send_home(board, card)
    return 0


cdef inline Move read_move(bytes text, const Board* board, uint8_t* cells) except *:
    """The inverse of `write_move`. It checks only that there is such a card to move."""
    cdef int source = text[0], target = text[1], card = NO_CARD
    cdef int count = int(text[3:] or b"1", 16)
    cdef Move move
    if c"1" <= source <= c"8":
        card = board.last[source - c"1"]
    elif c"a" <= source <= c"d":
        card = cells[source - c"a"]
    if card >= CARDS or not board.movable & only(card):
        raise ValueError(f"{text.decode()} moves no card.")
    if c"1" <= target <= c"8":
        move.target = target - c"1"
        if board.last[move.target] != EMPTY_COLUMN:
            count = (board.last[move.target] >> 2) - (card >> 2)
        while count > 1 and builds_on(card, board.under[card]):
            card, count = board.under[card], count - 1
    elif c"a" <= target <= c"d":
        move.target, cells[target - c"a"] = CELL, card
    else:
        move.target = HOME
    move.card = card
    return move


cdef inline char* write_move(char* text, const Board* board, Move move, uint8_t* cells) noexcept:
    """Writes a space and a move, and returns their end. `cells` follows which card is in which."""
    cdef unsigned cell = 0, count = cards_carried(board, move.card)
    cdef const char* digits = b"0123456789abcd"
    text[0] = c" "
    if board.under[move.card] == IN_CELL:
        while cells[cell] != move.card:
            cell += 1
        cells[cell] = NO_CARD
        text[1] = c"a" + cell
    else:
        text[1] = c"1" + column_of(board, move.card)
    if move.target == HOME:
        text[2] = c"h"
    elif move.target == CELL:
        while board.parked & only(cells[cell]):
            cell += 1
        cells[cell] = move.card
        text[2] = c"a" + cell
    else:
        text[2] = c"1" + move.target
        if count > 1 and board.last[move.target] == EMPTY_COLUMN:
            text[3], text[4] = c"v", digits[count]
            return text + 5
    return text + 3
