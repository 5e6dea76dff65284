"""The part of a win's accuracy that takes a search: whether any undone move had lost the game."""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction

from snowberry.leagues.actions import announce
from snowberry.leagues.models import Weight
from snowberry.platform.jobs import Lane, job
from snowberry.play import queries as games
from snowberry.play.models import Game
from solver.analysis.accuracy import weight_of_win


def divisors_of(wins: list[Game]) -> dict[UUID, int]:
    """Returns the count of moves that each win's accuracy divides by, where it is known."""
    plain = {game.pk: game.moves for game in wins if not game.has_undone_moves}
    stored = Weight.objects.filter(game__in=[game for game in wins if game.pk not in plain])
    return plain | dict(stored.values_list("game", "moves"))


def ask_for_accuracy(wins: Iterable[Game]) -> None:
    for game in wins:
        if game.has_undone_moves:
            find_accuracy.ask(game.pk, owner=game.player_id)


@job(Lane.STOCK)
def find_accuracy(game_id: UUID) -> None:
    game = games.games().filter(pk=game_id).first()
    if game is None:
        return
    moves = weight_of_win(game.start, games.log_of(game))
    with transaction.atomic():
        if games.locked_game(game_id):
            Weight.objects.get_or_create(game=game, defaults={"moves": moves})
            announce(game.player_id)
