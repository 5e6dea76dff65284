"""Who may see the moves of a game."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from snowberry.deals.models import Deal
from snowberry.fairplay.secrecy import is_reserved, is_secret, refuse_while_secret, secret_game_of
from snowberry.platform.api.errors import Refusal, not_found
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
    own = secret_game_of(viewer, game.deal_id)
    way = way_of(game)
    if is_secret(game):
        is_done = is_done_with_the_deal(own)
        return bool(viewer and is_done and (way.is_public(game) or way.shows_to(viewer, game)))
    if own and not own.is_over:  # A puzzle is open to some, and still secret for others.
        return False
    return game.shared or way.is_public(game) or bool(viewer and way.shows_to(viewer, game))


def may_inspect(moderator: Player, win: Game) -> bool:
    """Says whether a moderator may see a win's cards, which she must not while she could rank."""
    own = secret_game_of(moderator, win.deal_id)
    return is_done_with_the_deal(own) or not (own or is_secret(win))


def check_ghost(own: QuerySet[Game]) -> None:
    """Even a count of cards home says something of a deal, so one must have been dealt it."""
    if not own.exists():
        raise Refusal(409, "not_started", t("Start the day's deal to race a ghost."))


def is_done_with_the_deal(own: Game | None) -> bool:
    """Says whether others' moves in a secret deal can no longer help the player of `own`."""
    return own is not None and own.is_over


def is_revealed(deal: Deal, own: Game | None) -> bool:
    """Says whether the player of `own` may see how a day's deal is won, by others or in par."""
    return is_done_with_the_deal(own) or not is_reserved(deal)


@transaction.atomic
def share(player: Player | None, game_id: UUID, shared: bool) -> Game:
    game = queries.locked_own_game(player, game_id)
    if shared:
        refuse_while_secret(game, t("This game can be shared once its deal is open to all."))
    game.shared = shared
    game.save(update_fields=["shared"])
    return game
