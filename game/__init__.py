"""The rules of FreeCell.

>>> position = Deal.parse("ms-1").layout().settled()
>>> position.play(Move.parse("6a")).cells[0]
Card('3D')
"""

from game.cards import DECK, SUITS, Card
from game.deals import Deal
from game.errors import BadBoard, BadCard, BadDeal, GameError, IllegalMove, MalformedMove
from game.moves import Line, Move, format_line, parse_line
from game.position import Position
from game.text.board import format_board, parse_board

__all__ = [
    "DECK",
    "SUITS",
    "BadBoard",
    "BadCard",
    "BadDeal",
    "Card",
    "Deal",
    "GameError",
    "IllegalMove",
    "Line",
    "MalformedMove",
    "Move",
    "Position",
    "format_board",
    "format_line",
    "parse_board",
    "parse_line",
]
