"""What the engine refuses. Each error holds a `Phrase` that is fit to show to a player."""


class GameError(ValueError):
    """The base of the engine's errors."""


class BadCard(GameError):
    """The text names no card."""


class BadDeal(GameError):
    """The text names no deal."""


class BadBoard(GameError):
    """The board is not a FreeCell position."""


class MalformedMove(GameError):
    """The text is not a move in any position."""


class IllegalMove(GameError):
    """The move is well formed, but the rules forbid it in this position."""


def quoted(text: str, limit: int = 24) -> str:
    """Someone's input, made short and printable enough to stand in a message."""
    return repr(text if len(text) <= limit else text[:limit] + "…")
