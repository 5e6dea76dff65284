# A whole position in two words. Unlike a hash, a key is never shared by two positions.
#
# Within one search, a card that is not home lies in one of five places: where it started, on
# either of the two cards that it builds on, in a cell, or at the foot of a column. A king has three
# places. An ace has one, as it goes home once it is free. So a suit's cards are the digits of a
# number, the king's being the last, and a card at home adds the count of all the numbers that it
# and the cards above it could form. A word holds two suits.
#
# A key is thus a sum with a term for each card, and a move changes one term.

from libc.stdint cimport uint64_t

from solver.core.board cimport (
    AT_HOME, CARDS, EMPTY_COLUMN, IN_CELL, RANKS, SUPPORTS, Board, first_card, only, other_colour,
    rank,
)


cdef enum:
    KEY_BITS = 57  # Of each word. A suit has fewer than 330 million numbers.


cdef struct Key:
    uint64_t words[2]


cdef struct Terms:
    uint64_t lying_on[CARDS][SUPPORTS]


cdef inline void fill_terms(Terms* terms, const Board* start) noexcept nogil:
    """Fills zeroed `terms` for the positions that can be reached from `start`."""
    cdef uint64_t suit_numbers = fill_suit(terms, start, 0, 1)
    fill_suit(terms, start, 1, 1)
    fill_suit(terms, start, 2, suit_numbers)
    fill_suit(terms, start, 3, suit_numbers)


cdef inline uint64_t fill_suit(
    Terms* terms, const Board* start, unsigned suit, uint64_t unit
) noexcept nogil:
    """Returns the first multiple of `unit` that the suit's terms cannot add up to."""
    cdef uint64_t digit = unit, total = unit, bases
    cdef uint64_t* lying_on
    cdef unsigned card, places, below_king
    for below_king in range(RANKS):
        card = 4 * (RANKS - 1 - below_king) + suit
        lying_on = terms.lying_on[card]
        places = 1
        if rank(card):
            lying_on[IN_CELL], lying_on[EMPTY_COLUMN] = digit, 2 * digit
            places = 3
            bases = other_colour(only(card)) << 4 if below_king else 0
            while bases:
                lying_on[first_card(bases)] = places * digit
                bases &= bases - 1
                places += 1
        lying_on[start.under[card]] = 0
        digit *= places
        lying_on[AT_HOME] = digit
        total += digit
    return total


cdef inline Key key_of(const Terms* terms, const Board* board) noexcept nogil:
    cdef Key key
    cdef unsigned card
    key.words[0] = key.words[1] = 0
    for card in range(CARDS):
        key.words[card & 1] += terms.lying_on[card][board.under[card]]
    return key


cdef inline void rekey(
    const Terms* terms, Key* key, unsigned card, unsigned left, unsigned support
) noexcept nogil:
    """Follows a card from lying on `left` to lying on `support`."""
    key.words[card & 1] += terms.lying_on[card][support] - terms.lying_on[card][left]


cdef inline uint64_t mix(uint64_t first, uint64_t second) noexcept nogil:
    """A hash, which only chooses where in a table to look."""
    cdef uint64_t mixed = first * 0x9E3779B97F4A7C15ULL + second * 0xBF58476D1CE4E5B9ULL
    return (mixed ^ mixed >> 32) * 0x94D049BB133111EBULL >> 32
