# Depth-first search of the easier game, which does nearly all the work of a proof.
#
# Most moves can be made in either order, and one order is enough. A move is *asleep* if it has
# already failed one position earlier, and could have changed places with the move made since: a
# win that went on with it would have been found then. So a search that skips sleeping moves still
# proves that the position has no win, and the table may say so to whoever comes by another way.

from libc.stdint cimport uint64_t

from solver.core.board cimport CARDS, Board, builds_on, first_card, only, rank
from solver.core.bound cimport Bounds, bound_of, fill_bounds
from solver.core.clock cimport Meter, count_node
from solver.core.keys cimport Key
from solver.core.relaxed cimport (
    TARGETS, TO_HOME, Moves, Relaxed, free_cards, move_relaxed, relax, relaxed_key, relaxed_moves,
    settle_relaxed,
)
from solver.core.table cimport Table, bucket_of, look_up, prefetch, store


cdef enum Outcome:
    NO_WIN
    WON
    OUT_OF_BUDGET
    INTERRUPTED


cdef struct Refuter:
    uint64_t uncovered_by[CARDS]  # The run beneath each card at the start.
    Bounds bounds
    Table refuted  # For a position, the most moves that are known to be too few.
    Meter meter


cdef inline void fill_refuter(Refuter* refuter, const Board* start) noexcept nogil:
    """Fills a zeroed `refuter` for the positions that follow `start`."""
    cdef unsigned card, beneath
    fill_bounds(&refuter.bounds, start)
    for card in range(CARDS):
        beneath = start.under[card]
        while beneath < CARDS:
            refuter.uncovered_by[card] |= only(beneath)
            if not builds_on(beneath, start.under[beneath]):
                break
            beneath = start.under[beneath]


cdef inline Outcome refute(Refuter* refuter, const Board* board, int left) except INTERRUPTED nogil:
    """NO_WIN proves that `board` has no win within `left` moves. WON proves nothing."""
    cdef Relaxed at = relax(board)
    cdef Moves asleep
    asleep.cards[:] = [0, 0, 0, 0]
    return explore(refuter, &at, left, left, &asleep)


cdef inline bint narrow(Moves* untried, const Relaxed* at, int spare) noexcept nogil:
    """Drops the moves that need more than `spare` beyond the bound. False if none is left.

    The bound falls only when a loose card moves or a card goes home, and then by at most one.
    """
    cdef uint64_t any_move = 0
    cdef int target
    for target in range(<int>TARGETS):
        if target != TO_HOME and not spare:
            untried.cards[target] &= at.outline.loose
        any_move |= untried.cards[target]
    return spare >= 0 and any_move != 0


cdef inline uint64_t commuting_with(unsigned card) noexcept nogil:
    """The cards whose moves could come before that of `card` alone, if they can follow it.

    This is of moves that were legal before it, and holds if it lets nothing settle. The two orders
    end in the same position, so there is room for both, and a single card is within any run limit.
    Only a move of its twin, or of a card one rank lower, could leave `card` with something on it.
    """
    return ~(<uint64_t>0xFF << 4 * rank(card) >> 4)


cdef inline Outcome explore(
    Refuter* refuter, const Relaxed* at, int left, int most_spare, const Moves* asleep
) except INTERRUPTED nogil:
    if not at.outline.wanted:
        return WON
    cdef uint64_t free = free_cards(at)
    cdef Moves legal = relaxed_moves(at, free), untried
    cdef int target
    for target in range(<int>TARGETS):
        untried.cards[target] = legal.cards[target] & ~asleep.cards[target]

    # Cheapest test first: the bound and the table each wait for memory.
    if not narrow(&untried, at, most_spare):
        return NO_WIN
    cdef Key key = relaxed_key(at)
    prefetch(bucket_of(&refuter.refuted, key))
    cdef int spare = left - bound_of(&refuter.bounds, at.outline, left)
    if not narrow(&untried, at, spare) or look_up(&refuter.refuted, key) >= left:
        return NO_WIN
    if not count_node(&refuter.meter):
        return OUT_OF_BUDGET

    cdef Relaxed after
    cdef Moves sleeping
    cdef Outcome outcome
    cdef uint64_t cards, commuting
    cdef unsigned card
    cdef int each, turn
    # Loose cards go first and cells last, so that a move which only makes room comes when the most
    # are asleep: all that can follow it is what needed the room.
    for turn in range(2):
        for target in range(<int>TARGETS):
            cards = untried.cards[target] & (~at.outline.loose if turn else at.outline.loose)
            while cards:
                card = first_card(cards)
                cards &= cards - 1
                after = at[0]
                move_relaxed(refuter.uncovered_by, &after, card, target)
                commuting = commuting_with(card) if (free | at.parked) & only(card) else 0
                if settle_relaxed(refuter.uncovered_by, &after):
                    commuting = 0
                for each in range(<int>TARGETS):
                    sleeping.cards[each] = (legal.cards[each] ^ untried.cards[each]) & commuting
                most_spare = spare - 1 if turn and target != TO_HOME else spare
                outcome = explore(refuter, &after, left - 1, most_spare, &sleeping)
                if outcome != NO_WIN:
                    return outcome
                untried.cards[target] ^= only(card)
    store(&refuter.refuted, key, left, spare)
    return NO_WIN
