# A lower bound on the moves that a win needs.
#
# Call a card *loose* if it lies on a card that it does not build on. No move makes a card loose,
# and nothing beneath a loose card can move until it has gone. Take any win, and the order in
# which its cards go home. Then each of these is a move of its own, led by the card named:
#
# - a loose card moves aside, if any card beneath it goes home before it does;
# - a card is sent home by hand, if it is not safe at its turn.
#
# The bound is the least count of those over all orders. It depends only on the foundations and on
# which cards are still loose, together an *outline*, which many positions share.

from libc.stdint cimport uint8_t, uint64_t

from solver.core.board cimport (
    CARDS, RANKS, Board, builds_on, first_card, only, other_colour, rank,
)
from solver.core.keys cimport Key
from solver.core.table cimport Table, look_up, store


cdef struct Outline:
    uint64_t loose
    uint64_t wanted  # The next card of each foundation.


cdef struct Bounds:
    uint64_t above[CARDS]  # The loose cards above each card at the start.
    # Loose cards above a card that they must wait for to be safe. Each costs a move in any order.
    uint64_t waiting
    Table known
    uint64_t calls


cdef inline unsigned count_cards(uint64_t cards) noexcept nogil:
    cdef unsigned count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


cdef inline uint64_t awaited_by(unsigned card) noexcept nogil:
    """The cards that must be home before `card` is safe."""
    cdef uint64_t suit = 0x1111111111111ULL << (card & 3)
    cdef uint64_t lower = only(4 * rank(card)) - 1
    return lower & (suit | other_colour(suit) if rank(card) >= 2 else suit)


cdef inline Outline fill_bounds(Bounds* bounds, const Board* start) noexcept nogil:
    """Fills zeroed `bounds` for the positions that follow `start`, and returns its outline."""
    cdef Outline outline
    cdef unsigned card, beneath
    outline.loose, outline.wanted = 0, start.wanted
    for card in range(CARDS):
        beneath = start.under[card]
        if beneath >= CARDS or builds_on(card, beneath):
            continue
        outline.loose |= only(card)
        while beneath < CARDS:
            bounds.above[beneath] |= only(card)
            if awaited_by(card) & only(beneath):
                bounds.waiting |= only(card)
            beneath = start.under[beneath]
    return outline


cdef inline uint64_t safe_among(uint64_t wanted) noexcept nogil:
    """The wanted cards that no wanted card of the other colour ranks below, and aces and twos."""
    cdef uint64_t black = 0x9999999999999ULL, red = 0x6666666666666ULL
    cdef unsigned lowest_black = first_card(wanted & black | only(CARDS))
    cdef unsigned lowest_red = first_card(wanted & red | only(CARDS))
    return wanted & (
        black & (only((lowest_red | 3) + 1) - 1) | red & (only((lowest_black | 3) + 1) - 1) | 0xFF
    )


cdef inline Outline with_card_home(
    const Bounds* bounds, Outline outline, unsigned card
) noexcept nogil:
    outline.loose &= ~(bounds.above[card] | only(card))
    outline.wanted = (outline.wanted ^ only(card) * 0x11) & (only(CARDS) - 1)
    return outline


cdef inline bint fits(Bounds* bounds, Outline outline, int spare) noexcept nogil:
    """Whether some order costs at most `spare` moves besides one for each waiting card."""
    cdef uint64_t safe, cards
    cdef unsigned card
    cdef int cost
    # A safe card with nothing to move off it goes first: that makes no later card dearer.
    while True:
        if not outline.loose:
            return True
        cards = safe = safe_among(outline.wanted)
        while cards and bounds.above[first_card(cards)] & outline.loose:
            cards &= cards - 1
        if not cards:
            break
        outline = with_card_home(bounds, outline, first_card(cards))

    cdef Key key
    key.words[0], key.words[1] = outline.loose, outline.wanted
    cdef unsigned known = look_up(&bounds.known, key)
    cdef int least = known >> 1
    if least > spare or known & 1:
        return least <= spare
    bounds.calls += 1
    while least <= spare:
        cards = outline.wanted
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            cost = count_cards(bounds.above[card] & outline.loose & ~bounds.waiting)
            cost += not (safe | outline.loose & bounds.waiting) & only(card)
            if cost <= least and fits(bounds, with_card_home(bounds, outline, card), least - cost):
                store(&bounds.known, key, 2 * least + 1, least)
                return True
        least += 1
    store(&bounds.known, key, 2 * least, least)
    return False


cdef inline bint is_within(Bounds* bounds, Outline outline, int moves) noexcept nogil:
    """Whether the bound is at most `moves`."""
    cdef int spare = moves - <int>count_cards(outline.loose & bounds.waiting)
    return spare >= 0 and fits(bounds, outline, spare)


cdef inline int bound_of(Bounds* bounds, Outline outline) noexcept nogil:
    cdef int moves = 0
    while not is_within(bounds, outline, moves):
        moves += 1
    return moves
