"""What a game may be put beside. Comparing marks nothing, so it leaves out whatever would help."""

from snowberry.deals.models import Deal
from snowberry.fairplay import secrecy
from snowberry.fairplay.assistance import helped_by
from snowberry.play.models import Game
from snowberry.players.models import Player


def may_see_solvers_word(viewer: Player | None, deal: Deal) -> bool:
    """Says whether the shortest win, and any game's moves still needed, can be shown unasked."""
    if viewer and helped_by(viewer, deal).exists():
        return False
    own = secrecy.secret_game_of(viewer, deal.pk)
    if own is None:
        return not secrecy.is_reserved(deal)
    return secrecy.shows_review(own)


def may_see_opponent(own: Game, opponent: Game) -> bool:
    """Those who met in a challenge or a race see each other's moves once their own game is over."""
    is_open = not (secrecy.is_secret(opponent) or secrecy.is_reserved(opponent.deal))
    return own.is_over and is_open and opponent.player.is_active
