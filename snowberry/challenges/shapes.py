from datetime import datetime
from typing import Literal
from uuid import UUID

from snowberry.games.shapes import Ghost
from snowberry.platform.api.paging import PageQuery
from snowberry.platform.api.shapes import Shape, ShapeWithDefaults
from snowberry.play.models import Game


class NewChallenge(Shape):
    game: UUID


class Result(Shape):
    player: str
    simulated: bool
    won: bool
    final: bool
    """Resigned, and so never to be won."""
    elapsed_ms: int
    moves: int
    assisted: bool


class Challenge(Shape):
    id: UUID
    deal: str
    cells: int
    par: int | None
    par_proved: bool
    sender: Result
    ghost: Ghost
    mine: bool
    game: UUID | None
    """The viewer's own game in reply."""
    sent: UUID | None
    """For the sender, the win that it was made from."""
    would_assist: bool
    """The viewer has had help on this deal, so a reply that they start now is assisted."""
    replies: list[Result]
    """For the sender, everyone's wins; for anyone else, their own game."""


class ChallengesQuery(PageQuery):
    side: Literal["sent", "received"] = "sent"


class ListedChallenge(Shape):
    id: UUID
    deal: str
    cells: int
    at: datetime
    """When it was made, or for one received, taken up."""
    sender: Result
    reply: Result | None
    """For one sent, its best win: unassisted before assisted, then the fastest. Else one's own."""
    answers: int | None
    """For one sent, how many players have won it."""


class Challenges(Shape):
    results: list[ListedChallenge]
    next: str | None


class LiveChallenge(ShapeWithDefaults):
    type: Literal["challenge"] = "challenge"
    challenge: Challenge


class GameChallenge(Shape):
    challenge: UUID | None
    """The one that the game is a reply to."""


def result(game: Game) -> Result:
    return Result(
        player=game.player.name,
        simulated=game.player.simulated,
        won=game.is_won,
        final=game.final,
        elapsed_ms=game.elapsed_ms,
        moves=game.moves,
        assisted=game.assisted,
    )
