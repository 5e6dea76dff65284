from uuid import UUID

from django.db import transaction

from snowberry.challenges.models import Challenge
from snowberry.challenges.queries import replies_to
from snowberry.platform.api.errors import Refusal
from snowberry.play.actions import start_casual
from snowberry.play.models import Game, Kind
from snowberry.play.queries import own_game
from snowberry.players.models import Player


def issue(player: Player | None, game_id: UUID) -> tuple[Challenge, bool]:
    game = own_game(player, game_id)
    if game.kind != Kind.CASUAL or not game.is_won:
        raise Refusal(409, "not_a_casual_win", "A challenge is made from a casual game you won.")
    return Challenge.objects.get_or_create(game=game)


@transaction.atomic
def accept(player: Player, challenge: Challenge) -> tuple[Game, bool]:
    """The player's one game in reply, and whether it began just now."""
    if game := replies_to(challenge).filter(player=player).first():
        return game, False
    game = start_casual(player, challenge.game.deal)
    challenge.replies.create(game=game)
    return game, True
