from uuid import UUID

from django.db import transaction

from snowberry.challenges.models import Challenge, Reply
from snowberry.challenges.queries import reply_of
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.play.actions import mark_assisted
from snowberry.play.models import CASUAL, Game
from snowberry.play.queries import own_game, with_the_cards_of
from snowberry.play.starting import start_casual
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


def topic_of(player_id: int) -> str:
    """For the challenges that a player sent or replied to."""
    return f"challenges.{player_id}"


@transaction.atomic
def issue(player: Player | None, game_id: UUID) -> tuple[Challenge, bool]:
    if player:
        lock_player(player)
    game = own_game(player, game_id)
    if game.kind != CASUAL or not game.is_won:
        raise Refusal(409, "not_a_casual_win", "A challenge is made from a casual game you won.")
    return Challenge.objects.get_or_create(game=game)


@transaction.atomic
def accept(player: Player, challenge: Challenge) -> tuple[Game, bool]:
    """The player's one game in reply, and whether it began just now."""
    lock_player(player)
    if not Challenge.objects.filter(pk=challenge.pk).select_for_update():
        raise not_found("challenge")
    if game := reply_of(player, challenge):
        return game, False
    game = start_casual(player, challenge.game.deal)
    challenge.replies.create(game=game)
    # The challenge's page tells the deal's number, so its hints can be had beforehand.
    if (
        with_the_cards_of(game.player, game.deal.number or game.deal_id)
        .filter(assisted=True)
        .exists()
    ):
        mark_assisted(game)
    push(topic_of(player.pk), {})
    return game, True


def announce_result(game: Game) -> None:
    if game.kind == CASUAL:
        senders = Reply.objects.filter(game=game).values_list("challenge__game__player", flat=True)
        for sender_id in senders:
            push(topic_of(sender_id), {})
            push(topic_of(game.player_id), {})


def withdraw_all(player: Player) -> None:
    """For an account that is being deleted. The lock waits out anyone who is accepting one."""
    sent = Challenge.objects.filter(game__player=player).order_by("pk")
    if sent.select_for_update(of=["self"]):
        friends = Reply.objects.filter(challenge__in=sent).values_list("game__player", flat=True)
        for friend_id in set(friends):
            push(topic_of(friend_id), {})
        sent.delete()
