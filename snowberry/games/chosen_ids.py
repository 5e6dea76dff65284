"""Starting a game under an id that the client chose, which makes the request safe to repeat."""

from datetime import datetime
from uuid import UUID

from django.db import IntegrityError

from snowberry.deals.models import Deal
from snowberry.deals.studying import ask_to_study
from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import queries, starting
from snowberry.play.models import Game
from snowberry.play.ways import Way
from snowberry.players.locks import LockedPlayer


def started_before(player: LockedPlayer, game_id: UUID) -> Game | None:
    """Returns the game that the same request began, if it was sent before.

    A first game makes a guest, whose cookie is lost if the answer is. Such a game goes to whoever
    sends its id again: the sender made that id up, and until the guest is seen nobody else has it.
    """
    game = queries.games().filter(pk=game_id).first()
    if game and game.player != player:
        unclaimed = Game.objects.filter(pk=game_id, seq=0, player__signed_up_from=str(game_id))
        if not unclaimed.update(player=player):
            raise _id_taken()
        game.player = player
    return game


def start_with_id(
    way: type[Way], player: LockedPlayer, deal: Deal, now: datetime, game_id: UUID | None
) -> Game:
    ask_to_study(deal, owner=player.pk)
    try:
        return starting.start(way, player, deal, now, game_id=game_id)
    except IntegrityError:
        raise _id_taken() from None


def _id_taken() -> Refusal:
    return Refusal(409, "id_taken", t("Another player's game has that id. Send a new one."))
