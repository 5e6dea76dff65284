"""What may be told of a deal that is being played for a ranking.

Its number waits until it is no longer secret. Its par waits until the viewer's own game of it can
no longer gain from knowing. A solver's line is for a player who has finished, or taken help.
"""

from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.platform.api.errors import Refusal
from snowberry.play.models import Game, LockedGame, Status
from snowberry.play.terms import Help
from snowberry.players.models import Player

EVER_RESERVED = Q(reserved=True)
"""A daily's deal stays out of the deals that devices keep, even after its day."""


def is_secret(game: Game) -> bool:
    return game.kept_secret and _is_before(game.secret_until)


def secret_games(now: datetime | None = None) -> Q:
    """Returns the filter for the games of which `is_secret` is true."""
    lasts = Q(secret_until=None) | Q(secret_until__gt=now or timezone.now())
    return Q(lasts, kept_secret=True)


def secret_game_of(player: Player | None, deal_id: str) -> Game | None:
    if player is None:
        return None
    # In the order of an index. In that of their ids, PostgreSQL may read every player's games.
    return player.games.filter(secret_games(), deal=deal_id).order_by("started_at").first()


def is_reserved(deal: Deal) -> bool:
    return deal.reserved and _is_before(deal.reserved_until)


def reserved_deals() -> Q:
    """Returns the filter for the deals of which `is_reserved` is true."""
    return Q(Q(reserved_until=None) | Q(reserved_until__gt=timezone.now()), reserved=True)


def number_of(game: Game) -> str | None:
    return None if is_secret(game) else game.deal.number


def open_number(deal: Deal) -> str | None:
    return None if is_reserved(deal) else deal.number


def may_know_par(deal: Deal, own: Game | None) -> bool:
    """`own` is the viewer's game of the deal. Accuracy and a perfect game give par away too."""
    if own and is_secret(own):
        return own.is_over or own.assisted
    return own is not None or not is_reserved(deal)


def shows_review(game: Game) -> bool:
    """Says whether what the coach found in a game may be shown to those who see the game."""
    if not is_secret(game):
        return True
    # An unknown verdict does not assist, so nothing else that was learned with it may show.
    return game.help != Help.NONE and (game.is_over or game.assisted)


def open_grades() -> Q:
    """Returns the filter for the grades that may be shown.

    A grade says where a game went wrong, which is help while it can still be won unassisted.
    """
    return Q(game__status=Status.WON) | Q(game__final=True) | Q(game__assisted=True)


def refuse_while_secret(game: Game, detail: str) -> None:
    """Guards whatever would give a game's cards to others, or to another game."""
    if is_secret(game):
        raise Refusal(409, "game_secret", detail)


def lift(game: LockedGame, *, allow_help: bool = False) -> None:
    """Ends the secrecy of a game that had no time set for that."""
    game.kept_secret = False
    if allow_help:
        game.help, game.refereed = Help.FREE.value, False
    game.save(update_fields=["kept_secret", "help", "refereed"])


def end_early(games: QuerySet[Game], deals: QuerySet[Deal], at: datetime) -> None:
    games.update(secret_until=at)
    deals.update(reserved_until=at)


def _is_before(end: datetime | None) -> bool:
    return end is None or timezone.now() < end
