"""Plain searches with rules of their own, which share no code with the solver or the engine.

A state is sorted columns, sorted parked cards, the foundations and the number of cells. A card is
a (rank, suit) pair.
"""

import functools


def state_of(position):
    parked = sorted(filter(None, position.cells))
    return tuple(sorted(position.columns)), tuple(parked), position.home, len(position.cells)


def _is_red(card):
    return card[1] in (1, 2)


@functools.cache
def _fits(card, base):
    return card[0] + 1 == base[0] and _is_red(card) != _is_red(base)


def _settled(columns, parked, home, cells):
    for rank, suit in (*(column[-1] for column in columns if column), *parked):
        if home[suit] + 1 == rank:
            others = (0, 3) if suit in (1, 2) else (1, 2)
            if rank <= 2 or min(home[other] for other in others) >= rank - 1:
                return _sent_home((rank, suit), columns, parked, home, cells)
    return tuple(sorted(columns)), tuple(sorted(parked)), home, cells


def _sent_home(card, columns, parked, home, cells):
    columns = [column[:-1] if column[-1:] == (card,) else column for column in columns]
    home = tuple(rank + (suit == card[1]) for suit, rank in enumerate(home))
    return _settled(columns, [each for each in parked if each != card], home, cells)


def _lifts(columns, parked):
    """Each run that can be picked up, with the columns and parked cards left."""
    for card in parked:
        yield (card,), columns, tuple(each for each in parked if each != card)
    for index, column in enumerate(columns):
        for start in reversed(range(len(column))):
            yield column[start:], (*columns[:index], column[:start], *columns[index + 1 :]), parked
            if start and not _fits(column[start], column[start - 1]):
                break


def following(state):
    columns, parked, home, cells = state
    limit, found = (cells - len(parked) + 1) * 2 ** columns.count(()), set()
    for run, rest, still in _lifts(columns, parked):
        if len(run) == 1 and home[run[0][1]] + 1 == run[0][0]:
            found.add(_sent_home(run[0], *state))
        if len(run) == 1 and len(still) < cells:
            found.add(_settled(rest, (*still, *run), home, cells))
        for index, column in enumerate(columns):
            if column:
                is_legal = len(run) <= limit and _fits(run[0], column[-1])
            else:
                is_legal = 2 * len(run) <= limit and index == 0
            if is_legal:
                laid = (*rest[:index], column + run, *rest[index + 1 :])
                found.add(_settled(laid, still, home, cells))
    return found - {state}


def within(position, moves=10_000):
    """Every state that so many moves can reach."""
    seen = edge = {state_of(position)}
    for _ in range(moves):
        edge = {after for state in edge for after in following(state)} - seen
        seen = seen | edge
        if not edge:
            break
    return seen


def is_won(state):
    return sum(state[2]) == 52


@functools.cache
def _must_move(column):
    """Runs whose first card lies above a card that has to go home before it can go by itself."""
    return sum(
        not _fits(card, column[index - 1])
        and any(
            rank < card[0]
            and (suit == card[1] or (card[0] > 2 and _is_red(card) != (suit in (1, 2))))
            for rank, suit in column[:index]
        )
        for index, card in enumerate(column[1:], start=1)
    )


def wins_within(state, moves):
    seen = edge = {state}
    for left in range(moves, 0, -1):
        if any(map(is_won, edge)):
            break
        hopeful = (each for each in edge if sum(map(_must_move, each[0])) <= left)
        edge = {after for each in hopeful for after in following(each)} - seen
        seen = seen | edge
    return moves >= 0 and any(map(is_won, edge))
