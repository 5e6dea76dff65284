# How far from won a position looks. Scores only order the search, so they cannot affect a proof.
# `solver/weights.py` says what each term means.

from libc.stdint cimport int16_t, uint64_t

from solver.core.board cimport (
    CARDS, HEIGHT_MASK, RANKS, SUPPORTS, Board, column_of, first_card, rank,
)


cdef struct Costs:
    int16_t lying_on[CARDS][SUPPORTS]
    # [lowest rank beneath][r]: the summed cost of one card of each rank below r lying above it.
    int16_t burying[RANKS + 1][RANKS + 1]
    int16_t crowding[5][9]  # [free cells][empty columns]
    int16_t covering[RANKS + 1]  # [how far the wanted card's suit leads the last foundation]
    int16_t straying[CARDS][SUPPORTS]  # Paid once by a move, and only in a search along a line.
    int lead
    int move


cdef inline int resting_cost(
    const Costs* costs, const Board* board, unsigned card, unsigned count, unsigned support
) noexcept nogil:
    """What `card` and the run on it cost while they lie on `support`."""
    cdef const int16_t* burying = costs.burying[board.lowest[support]]
    cdef unsigned above = rank(card) + 1
    return costs.lying_on[card][support] + burying[above] - burying[above - count]


cdef inline int foundation_cost(const Costs* costs, const Board* board, int* cover) noexcept nogil:
    """The cost of uneven foundations and of covered wanted cards.

    Adds to `cover[column]` what each further card on that column would cost.
    """
    cdef unsigned least = min(board.home[0], board.home[1], board.home[2], board.home[3])
    cdef int total = costs.lead * (CARDS - board.cards_out - 4 * least)
    cdef uint64_t buried = board.wanted & ~board.parked
    cdef unsigned card, column
    cdef int each
    while buried:
        card = first_card(buried)
        buried &= buried - 1
        column = column_of(board, card)
        each = costs.covering[rank(card) - least]
        cover[column] += each
        total += each * ((board.height[column] - board.place[card]) & HEIGHT_MASK)
    return total
