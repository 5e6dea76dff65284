"""Microsoft's shuffle, compiled. In Python, dealing takes a sixth as long as solving."""

from libc.stdint cimport uint8_t, uint32_t

from solver.core.board cimport CARDS, COLUMNS

from game import DECK

cdef tuple cards = DECK


def microsoft_columns(uint32_t number):
    """Returns the same columns as `Deal(number, microsoft=True).layout()` has."""
    cdef list columns = [[] for _ in range(COLUMNS)]
    cdef uint8_t pack[CARDS]
    cdef uint32_t state = number, dealt, chosen
    for chosen in range(CARDS):
        pack[chosen] = chosen
    for dealt in range(CARDS):
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        chosen = (state >> 16) % (CARDS - dealt)
        (<list>columns[dealt % COLUMNS]).append(cards[pack[chosen]])
        pack[chosen] = pack[CARDS - 1 - dealt]
    return tuple([tuple(column) for column in columns])
