"""Cards and moves as phrases, which a translation bends to fit its sentence."""

from game import Card
from game.words import CardMove
from snowberry.platform.wording import Phrase, phrase

_RANKS = (
    *(phrase("ace"), phrase("2"), phrase("3"), phrase("4"), phrase("5"), phrase("6")),
    *(phrase("7"), phrase("8"), phrase("9"), phrase("10")),
    *(phrase("jack"), phrase("queen"), phrase("king")),
)
_SUITS = (phrase("clubs"), phrase("diamonds"), phrase("hearts"), phrase("spades"))
_MOVES = {
    "home": phrase("{cards} home"),
    "cell": phrase("{cards} to a free cell"),
    "empty_column": phrase("{cards} to an empty column"),
    "card": phrase("{cards} onto {card}"),
}


def the_card(card: Card | str) -> Phrase:
    rank, suit = Card.parse(str(card))
    return phrase("the {rank} of {suit}", rank=_RANKS[rank - 1], suit=_SUITS[suit])


def the_cards(move: CardMove) -> Phrase:
    """Returns the card or the run that the move carries."""
    card = the_card(move.card)
    run = phrase("the run of {length} from {card}", length=move.count, card=card)
    return run if move.count > 1 else card


def the_move(move: CardMove) -> Phrase:
    return phrase(_MOVES[move.to], cards=the_cards(move), card=move.onto and the_card(move.onto))
