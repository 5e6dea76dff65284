# An easier game, in which a position has a win at least as short as in the real one.
#
# *Twins* are the two cards of one rank and colour. In the easier game, whatever lies on one twin
# may cross to the other at any time, for nothing. So it matters only *that* a card is built on
# another, and a position is a few sets of cards. It stands for many real positions, and all its
# moves are found at once with a few operations on those sets. Every real move is one of its moves,
# or changes nothing in it.

from libc.stdint cimport uint64_t

from solver.core.board cimport (
    CARDS, Board, builds_on, first_card, only, other_colour,
)
from solver.core.bound cimport Outline, safe_among
from solver.core.keys cimport Key


cdef enum Target:
    TO_CARD
    TO_HOME
    TO_EMPTY_COLUMN
    TO_CELL
    TARGETS


cdef struct Relaxed:
    Outline outline
    uint64_t movable  # The cards out that have no loose card above them.
    uint64_t parked
    uint64_t feet  # The first card of each column.
    unsigned home  # Four bits for each foundation's height.
    int free_cells
    int empty_columns


cdef struct Moves:
    uint64_t cards[<int>TARGETS]  # Those that lead a move to each target.


cdef inline Relaxed relax(const Board* board) noexcept nogil:
    cdef Relaxed at
    cdef unsigned card, suit
    at.outline.loose = at.home = 0
    for card in range(CARDS):
        if board.under[card] < CARDS and not builds_on(card, board.under[card]):
            at.outline.loose |= only(card)
    for suit in range(4):
        at.home |= board.home[suit] << 4 * suit
    at.outline.wanted, at.movable = board.wanted, board.movable
    at.parked, at.feet = board.parked, board.feet
    at.free_cells, at.empty_columns = board.free_cells, board.empty_columns
    return at


cdef inline Key relaxed_key(const Relaxed* at) noexcept nogil:
    """The whole position. Aces are left out, as each is at home or where it started."""
    cdef Key key
    key.words[0] = (at.outline.loose | at.parked) >> 4 << 8 | at.home & 0xFF
    key.words[1] = (at.feet | at.parked) >> 4 << 8 | at.home >> 8
    return key


cdef inline uint64_t twins(uint64_t cards) noexcept nogil:
    cdef uint64_t clubs = 0x1111111111111ULL, diamonds = 0x2222222222222ULL
    return (
        (cards & clubs) << 3 | cards >> 3 & clubs | (cards & diamonds) << 1 | cards >> 1 & diamonds
    )


cdef inline uint64_t free_cards(const Relaxed* at) noexcept nogil:
    """The cards in columns that have nothing on them, or can pass it to their twin."""
    cdef uint64_t bases = at.movable ^ at.parked
    cdef uint64_t built = bases & ~(at.outline.loose | at.feet)
    cdef uint64_t one = other_colour(built) << 4, two = other_colour(built & twins(built)) << 4
    return bases & (~one | twins(bases) & ~two)


cdef inline Moves relaxed_moves(const Relaxed* at, uint64_t free) noexcept nogil:
    cdef Moves moves
    cdef uint64_t covered = at.movable & ~(at.parked | free)
    cdef uint64_t too_long = covered, too_long_for_empty = covered
    cdef int count = 1, limit = (at.free_cells + 1) << at.empty_columns
    while too_long and count < limit:  # `too_long` holds the cards that lead more than `count`.
        too_long = covered & other_colour(too_long) << 4
        count += 1
        if 2 * count <= limit:
            too_long_for_empty = too_long
    moves.cards[<int>TO_CARD] = (
        at.movable & (at.outline.loose | at.feet | at.parked) & other_colour(free) >> 4 & ~too_long
    )
    moves.cards[<int>TO_HOME] = at.outline.wanted & (free | at.parked)
    moves.cards[<int>TO_EMPTY_COLUMN] = (
        at.movable & ~(at.feet | too_long_for_empty) if at.empty_columns else 0
    )
    moves.cards[<int>TO_CELL] = free if at.free_cells else 0
    return moves


cdef inline void move_relaxed(
    const uint64_t* uncovered_by, Relaxed* at, unsigned card, int target
) noexcept nogil:
    cdef uint64_t mask = only(card)
    at.movable |= uncovered_by[card] & -(at.outline.loose >> card & 1)
    at.free_cells += at.parked >> card & 1
    at.empty_columns += at.feet >> card & 1
    at.outline.loose &= ~mask
    at.parked &= ~mask
    at.feet &= ~mask
    if target == TO_HOME:
        at.movable ^= mask
        at.outline.wanted = (at.outline.wanted ^ mask * 0x11) & (only(CARDS) - 1)
        at.home += 1 << 4 * (card & 3)
    elif target == TO_EMPTY_COLUMN:
        at.feet |= mask
        at.empty_columns -= 1
    elif target == TO_CELL:
        at.parked |= mask
        at.free_cells -= 1


cdef inline bint settle_relaxed(const uint64_t* uncovered_by, Relaxed* at) noexcept nogil:
    """Sends the safe cards home, and tells whether there were any."""
    cdef unsigned before = at.home
    cdef uint64_t cards = at.movable & safe_among(at.outline.wanted)
    while cards:
        move_relaxed(uncovered_by, at, first_card(cards), TO_HOME)
        cards = at.movable & safe_among(at.outline.wanted)
    return at.home != before
