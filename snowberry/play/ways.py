"""A way to play is one subclass of `Way`, which its app registers in a module named `way`."""

from collections.abc import Mapping
from datetime import datetime
from typing import ClassVar, NamedTuple
from uuid import UUID

from django.utils.functional import Promise

from snowberry.play.models import Game, LockedGame, Standing
from snowberry.play.terms import Terms
from snowberry.players.data import REGISTERED, PlayerData
from snowberry.players.models import Player

Places = Mapping[int, int | None]
"""By player id. The least is the best, equal ones tie, and None leaves a player unrated."""


class RankKey(NamedTuple):
    """What a player has earned on one ranking. The least key is first."""

    tier: int
    ms: int
    tie: int = 0
    game_id: UUID | None = None


class Way(PlayerData):
    """All that the rest of the site knows of a way to play."""

    kind: ClassVar[str]
    """The label on its games, of at most eight letters."""
    title: ClassVar[str | Promise]
    terms: ClassVar[Terms]
    """The usual terms of its games."""
    can_be_perfect: ClassVar[bool] = True

    def on_moves(self, game: LockedGame, before: Game, now: datetime) -> None:
        """Hears of each batch of actions in a game whose terms make it `refereed`."""

    def on_help(self, game: LockedGame) -> None:
        """Hears that a game has been marked as assisted."""

    def on_end(self, game: LockedGame, now: datetime) -> None:
        """Hears, once for each game, that it was won or has become final."""

    def standing_earned_by(self, win: Game) -> Standing:
        """Returns the standing that a win has if nothing is held against it."""
        return Standing.RANKED

    def has_rivals(self, game: Game) -> bool:
        """Says whether a ranked game is set against people, and so is not for a barred player."""
        return True

    def on_overruled(self, win: LockedGame) -> None:
        """Hears that a win has been held, released or removed, and corrects what it had earned."""

    def places_in(self, event: str) -> Places:
        """Returns the places as they now are, if this way handed that event in to be rated."""
        return {}

    def scores(self, player: Player) -> dict[str, RankKey]:
        """Returns all that the player has earned, by the name of each ranking."""
        return {}

    def hides_clock(self, game: Game) -> bool:
        """Says whether its player chose to play without a clock, so that no replay has one."""
        return False

    def is_public(self, game: Game) -> bool:
        """Says whether anyone may watch a game, once it is no longer secret."""
        return False

    def shows_to(self, viewer: Player, game: Game) -> bool:
        """Says whether this viewer may. They need only wait until their own game is over."""
        return False


def ways() -> list[Way]:
    return [each for each in REGISTERED if isinstance(each, Way)]


def way_of(game: Game) -> Way:
    return next(way for way in ways() if way.kind == game.kind)
