"""Positions and games made to order."""

import random

from game import DECK, Card, Deal, Position


def table(*columns, cells="", home=(0, 0, 0, 0)):
    """Just the cards named, which is all that the rules need."""
    piles = [tuple(map(Card.parse, column.split())) for column in columns]
    parked = [Card.parse(card) for card in cells.split()]
    return Position(
        (*piles, *[()] * (8 - len(piles))), (*parked, *[None] * (4 - len(parked))), home
    )


def endgame(seed, ranks, cells, columns):
    """The top `ranks` of each suit, shuffled into a few columns."""
    chance = random.Random(seed)
    cards = [card for card in DECK if card.rank > 13 - ranks]
    chance.shuffle(cards)
    piles = [tuple(cards[k::columns]) for k in range(columns)]
    return Position((*piles, *[()] * (8 - columns)), (None,) * cells, (13 - ranks,) * 4).settled()


def wander(deal, seed, length):
    """Random legal moves from a deal, as far as they go."""
    chance = random.Random(seed)
    position, line = Deal.parse(deal).layout().settled(), []
    while len(line) < length and (moves := position.legal_moves()):
        line.append(chance.choice(moves))
        position = position.play(line[-1])
    return position, line


def long_game(seed, length):
    """The actions of someone who wanders about `ms-1`, and starts over again and again."""
    actions = []
    while len(actions) < length:
        _, line = wander("ms-1", f"{seed} {len(actions)}", 12)
        actions += [*map(str, line), "restart"]
    return actions[:length]
