"""Who may see the moves of a game."""

from uuid import UUID

from django.db import transaction

from snowberry.fairplay.secrecy import is_secret, refuse_while_secret
from snowberry.platform.api.errors import not_found
from snowberry.platform.wording import phrase, t
from snowberry.play import queries
from snowberry.play.models import Game
from snowberry.play.ways import way_of
from snowberry.players.models import Player


def visible_game(viewer: Player | None, game_id: UUID) -> Game:
    game = queries.games().filter(pk=game_id).first()
    if game is None or not (game.player == viewer or may_watch(viewer, game)):
        raise not_found(phrase("game"))
    return game


def may_watch(viewer: Player | None, game: Game) -> bool:
    """Says whether someone other than its player may see a game."""
    if not game.player.is_active:
        return False
    way = way_of(game)
    if not is_secret(game) and (game.shared or way.is_public(game)):
        return True
    if viewer is None or not way.shows_to(viewer, game):
        return False
    own = viewer.games.filter(deal=game.deal_id)
    return not is_secret(game) or is_done_with_the_deal(own.first())


def is_done_with_the_deal(own: Game | None) -> bool:
    """Says whether others' moves in a secret deal can no longer help the player of `own`."""
    return own is not None and own.is_over


@transaction.atomic
def share(player: Player | None, game_id: UUID, shared: bool) -> Game:
    game = queries.locked_own_game(player, game_id)
    if shared:
        refuse_while_secret(game, t("This game can be shared once its deal is open to all."))
    game.shared = shared
    game.save(update_fields=["shared"])
    return game
