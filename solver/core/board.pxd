# A position, laid out so that a move touches few bytes.
#
# A card is 4 * rank + suit, with ranks from 0 and suits in the order C D H S.
# A set of cards is a 64-bit mask.

from libc.stdint cimport uint8_t, uint64_t


cdef extern from *:
    int first_card "__builtin_ctzll"(uint64_t cards) noexcept nogil


cdef enum:
    CARDS = 52
    RANKS = 13
    COLUMNS = 8
    # What a card can lie on, besides another card.
    EMPTY_COLUMN = 52  # Under a column's first card.
    IN_CELL = 53
    AT_HOME = 54
    SUPPORTS = 56  # Rounded up to whole 64-bit words, for hashing.
    # Where a card can go, besides columns 0 to 7.
    CELL = 8
    HOME = 9
    # `Board.place` holds a column above this many bits of height. Only scores read the height,
    # so it may wrap in a column taller than any deal can build.
    HEIGHT_BITS = 5
    HEIGHT_MASK = 31


cdef struct Board:
    # What each card lies on. This alone is the position, whatever the order of its columns and
    # cells. Every other field follows from it, and is kept to save work.
    uint8_t under[SUPPORTS]
    uint8_t lowest[SUPPORTS]  # The lowest rank at or below a card in its column.
    uint8_t place[CARDS]
    uint8_t home[4]
    uint8_t last[COLUMNS]  # A column's free card, or EMPTY_COLUMN.
    uint8_t height[COLUMNS]
    uint64_t ends  # The free cards of the columns.
    uint64_t feet  # The first cards of the columns.
    uint64_t parked  # The cards in cells.
    uint64_t movable  # The cards in cells, and in the runs that end the columns.
    uint64_t wanted  # The next card of each foundation.
    uint64_t safe  # The wanted cards that go home by themselves once free.
    uint8_t free_cells
    uint8_t empty_columns
    uint8_t cards_out


cdef inline uint64_t only(unsigned card) noexcept nogil:
    return (<uint64_t>1) << card


cdef inline unsigned rank(unsigned card) noexcept nogil:
    return card >> 2


cdef inline unsigned column_of(const Board* board, unsigned card) noexcept nogil:
    return board.place[card] >> HEIGHT_BITS


cdef inline uint64_t other_colour(uint64_t cards) noexcept nogil:
    """For each card, the two of the same rank in the other colour."""
    cdef uint64_t clubs = 0x1111111111111ULL
    cdef uint64_t red = ((cards >> 1) | (cards >> 2)) & clubs
    cdef uint64_t black = (cards | (cards >> 3)) & clubs
    return red * 0b1001 | black * 0b0110


cdef inline bint builds_on(unsigned card, unsigned support) noexcept nogil:
    return (
        (support < CARDS)
        & (rank(card) + 1 == rank(support))
        & (((card + 1) ^ (support + 1)) >> 1 & 1)
    )


cdef inline unsigned cards_carried(const Board* board, unsigned card) noexcept nogil:
    """How many cards move when a movable card does, itself included."""
    cdef unsigned on_it = rank(card) - rank(board.last[column_of(board, card)])
    return 1 + on_it * (board.under[card] != IN_CELL)  # A branch here could not be predicted.


cdef inline void note_foundations(Board* board) noexcept nogil:
    cdef unsigned black = min(board.home[0], board.home[3])
    cdef unsigned red = min(board.home[1], board.home[2])
    cdef uint64_t wanted = (
        only(4 * board.home[0])
        | only(4 * board.home[1] + 1)
        | only(4 * board.home[2] + 2)
        | only(4 * board.home[3] + 3)
    )
    board.wanted = wanted & (only(CARDS) - 1)
    board.safe = board.wanted & (
        (only(4 * red + 4) - 1) & 0x9999999999999ULL
        | (only(4 * black + 4) - 1) & 0x6666666666666ULL
        | 0xFF  # Aces and twos.
    )


cdef inline uint64_t settling(const Board* board) noexcept nogil:
    """The cards that go home by themselves right now."""
    return board.safe & (board.ends | board.parked)


cdef inline void note_run(Board* board, unsigned card) noexcept nogil:
    """Marks the run that ends in `card` as movable, as far as it is not marked yet."""
    board.movable |= only(card)
    while builds_on(card, board.under[card]) & ~(board.movable >> board.under[card]):
        card = board.under[card]
        board.movable |= only(card)


cdef inline unsigned lift(Board* board, unsigned card, unsigned count) noexcept nogil:
    """Takes up `card` and the run on it. Returns the run's free card."""
    cdef unsigned support = board.under[card], column, end
    if support == IN_CELL:
        board.parked ^= only(card)
        board.free_cells += 1
        return card
    column = column_of(board, card)
    end = board.last[column]
    board.ends ^= only(end)
    board.last[column] = support
    board.height[column] -= count
    if support == EMPTY_COLUMN:
        board.empty_columns += 1
        board.feet ^= only(card)
    else:
        board.ends |= only(support)
        note_run(board, support)
    return end


cdef inline void lay(
    Board* board, unsigned card, unsigned end, unsigned count, unsigned column
) noexcept nogil:
    """Lays the `count` cards from `card` to `end` on a column."""
    cdef unsigned support = board.last[column]
    cdef unsigned lowest = board.lowest[support]
    cdef unsigned height
    board.under[card] = support
    board.empty_columns -= support == EMPTY_COLUMN
    board.feet |= <uint64_t>(support == EMPTY_COLUMN) << card
    board.ends = board.ends & ~only(support) | only(end)
    board.last[column] = end
    board.height[column] += count
    height = board.height[column]
    while True:
        board.place[end] = column << HEIGHT_BITS | height & HEIGHT_MASK
        board.lowest[end] = min(lowest, rank(end))
        if end == card:
            return
        end = board.under[end]
        height -= 1


cdef inline void park(Board* board, unsigned card) noexcept nogil:
    board.under[card] = IN_CELL
    board.parked |= only(card)
    board.free_cells -= 1


cdef inline void send_home(Board* board, unsigned card) noexcept nogil:
    board.under[card] = AT_HOME
    board.movable &= ~only(card)
    board.home[card & 3] += 1
    board.cards_out -= 1
    note_foundations(board)
