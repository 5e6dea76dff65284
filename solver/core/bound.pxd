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

from libc.stdint cimport uint64_t

from solver.core.board cimport CARDS, Board, builds_on, first_card, only, other_colour, rank
from solver.core.keys cimport Key
from solver.core.table cimport Table, look_up, store


cdef struct Outline:
    uint64_t loose
    uint64_t wanted  # The next card of each foundation.


cdef struct Bounds:
    uint64_t above[CARDS]  # The loose cards above each card at the start.
    # Loose cards above a card that they must wait for to be safe. Each costs a move in any order.
    uint64_t waiting
    Table known  # Twice an outline's extra moves, plus one if that is exact and not just a floor.


cdef inline int count_cards(uint64_t cards) noexcept nogil:
    # Compilers call a slower function for their own count, unless told the processor's model.
    cards -= cards >> 1 & 0x5555555555555555ULL
    cards = (cards & 0x3333333333333333ULL) + (cards >> 2 & 0x3333333333333333ULL)
    return ((cards + (cards >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline uint64_t awaited_by(unsigned card) noexcept nogil:
    """The cards that must be home before `card` is safe."""
    cdef uint64_t suit = 0x1111111111111ULL << (card & 3)
    cdef uint64_t lower = only(4 * rank(card)) - 1
    return lower & (suit | other_colour(suit) if rank(card) >= 2 else suit)


cdef inline void fill_bounds(Bounds* bounds, const Board* start) noexcept nogil:
    """Fills zeroed `bounds` for the positions that follow `start`."""
    cdef unsigned card, beneath
    for card in range(CARDS):
        beneath = start.under[card]
        if beneath >= CARDS or builds_on(card, beneath):
            continue
        while beneath < CARDS:
            bounds.above[beneath] |= only(card)
            if awaited_by(card) & only(beneath):
                bounds.waiting |= only(card)
            beneath = start.under[beneath]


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


cdef inline Key key_for(Outline outline) noexcept nogil:
    cdef Key key
    key.words[0], key.words[1] = outline.loose, outline.wanted
    return key


cdef inline int extra_moves(Bounds* bounds, Outline outline, int most) noexcept nogil:
    """The least cost besides one for each waiting card. If over `most`, it may be more still."""
    cdef uint64_t safe, cards
    cdef unsigned card
    cdef int cost
    # A safe card with nothing to move off it goes first: that makes no later card dearer.
    while True:
        if not outline.loose:
            return 0
        cards = safe = safe_among(outline.wanted)
        while cards and bounds.above[first_card(cards)] & outline.loose:
            cards &= cards - 1
        if not cards:
            break
        outline = with_card_home(bounds, outline, first_card(cards))

    cdef unsigned known = look_up(&bounds.known, key_for(outline))
    cdef int least = known >> 1
    cdef bint is_exact = known & 1
    if is_exact or least > most:
        return least
    while least <= most and not is_exact:
        cards = outline.wanted
        while cards and not is_exact:
            card = first_card(cards)
            cards &= cards - 1
            cost = count_cards(bounds.above[card] & outline.loose & ~bounds.waiting)
            cost += not (safe | outline.loose & bounds.waiting) & only(card)
            is_exact = cost <= least and least >= cost + extra_moves(
                bounds, with_card_home(bounds, outline, card), least - cost
            )
        least += not is_exact
    store(&bounds.known, key_for(outline), 2 * least + is_exact, least)
    return least


cdef inline int bound_of(Bounds* bounds, Outline outline, int most) noexcept nogil:
    """The bound. If that is over `most`, a number that is over it too and at most the bound."""
    cdef int paid = count_cards(outline.loose & bounds.waiting)
    return paid + extra_moves(bounds, outline, most - paid)
