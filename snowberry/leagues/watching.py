"""League mates watch each other's daily without waiting for the close."""

from snowberry.daily.models import Attempt
from snowberry.leagues.models import Membership
from snowberry.play.models import Game, Standing
from snowberry.players.models import Player


def allows_mates(game: Game) -> bool:
    is_daily_win = game.daily is not None and game.is_won and game.standing != Standing.REMOVED
    return is_daily_win and game.player.allow_watching and game.player.is_active


def may_watch(viewer: Player, game: Game) -> bool:
    if not allows_mates(game):
        return False
    shared = Membership.objects.filter(player=viewer, league__memberships__player=game.player)
    own = Attempt.objects.filter(player=viewer, day=game.daily).select_related("game")
    return shared.exists() and (not game.is_secret or any(each.game.is_over for each in own))
