from uuid import UUID

from django.db import transaction

from snowberry.challenges.models import STANDS, Challenge, Reply
from snowberry.challenges.notices import ANSWERED
from snowberry.challenges.queries import MOST_REPLIES, reply_of
from snowberry.fairplay import assistance, secrecy
from snowberry.games.casual import start_casual
from snowberry.inbox import notices as inbox
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sockets.hub import push
from snowberry.platform.wording import phrase, t
from snowberry.play.models import Game, LockedGame, Standing, Status
from snowberry.play.queries import own_game
from snowberry.players.locks import lock_player
from snowberry.players.models import Player


def topic_of(player_id: int) -> str:
    """Returns the topic of the challenges that a player sent or replied to."""
    return f"challenges.{player_id}"


@transaction.atomic
def issue(player: Player | None, game_id: UUID) -> tuple[Challenge, bool]:
    if player:
        lock_player(player)
    game = own_game(player, game_id)
    if not (game.is_won and game.in_statistics and game.deal.number):
        raise Refusal(409, "cannot_challenge", t("A challenge is made from a whole deal you won."))
    if game.standing == Standing.REMOVED:
        raise Refusal(409, "cannot_challenge", t("This win was removed."))
    if secrecy.is_secret(game) or secrecy.is_reserved(game.deal):
        detail = t("This win can be a challenge once its deal is open to all.")
        raise Refusal(409, "cannot_challenge", detail)
    return Challenge.objects.get_or_create(game=game, player_id=game.player_id)


@transaction.atomic
def accept(player: Player, challenge: Challenge) -> tuple[Game, bool]:
    """Returns the player's one game in reply, and whether it began just now."""
    lock_player(player)
    if not Challenge.objects.filter(STANDS, pk=challenge.pk).select_for_update(of=["self"]):
        raise not_found(phrase("challenge"))
    if game := reply_of(player, challenge):
        return game, False
    game = start_casual(player, challenge.game.deal)
    challenge.replies.create(game=game, player=player, started_at=game.started_at)
    # The challenge's page tells the deal's number, so its hints can be had beforehand.
    if assistance.has_had_help(player, game.deal):
        assistance.assist(LockedGame(game))
    push(topic_of(player.pk), {})
    return game, True


def announce_result(game: Game) -> None:
    for reply in Reply.objects.filter(game=game).select_related("challenge__game"):
        sent = reply.challenge.game
        push(topic_of(sent.player_id), {})
        push(topic_of(game.player_id), {})
        if game.is_won and sent.standing != Standing.REMOVED:
            ANSWERED.tell(
                [sent.player_id],
                reply.pk,
                game.player_id,
                challenge=str(reply.challenge_id),
                deal=game.deal.number,
                ms=game.elapsed_ms,
                sender_ms=sent.elapsed_ms,
                assisted=game.assisted,
                sender_assisted=sent.assisted,
            )


def announce_ruling(win: Game, was: Standing) -> None:
    """A challenge and its notices go with a removed win, and return with its release."""
    for challenge in Challenge.objects.filter(game=win):
        if win.standing == Standing.REMOVED:
            inbox.remove(inbox.about(challenge=challenge.pk).filter(player=win.player_id))
        elif was == Standing.REMOVED:
            won = challenge.replies.filter(game__status=Status.WON).select_related("game__deal")
            for reply in won.order_by("game__acted_at")[:MOST_REPLIES]:
                announce_result(reply.game)
        for player_id in {win.player_id, *challenge.replies.values_list("player", flat=True)}:
            push(topic_of(player_id), {})


def hand_over(guest: Player, player: Player) -> None:
    for model in (Challenge, Reply):
        model.objects.filter(player=guest).update(player=player)


def withdraw_all(player: Player) -> None:
    """Deletes a leaving player's challenges. The lock waits out anyone who is accepting one."""
    sent = Challenge.objects.filter(player=player).order_by("pk")
    if sent.select_for_update(of=["self"]):
        friends = Reply.objects.filter(challenge__in=sent).values_list("player", flat=True)
        for friend_id in set(friends):
            push(topic_of(friend_id), {})
        sent.delete()
