"""What a game's end, an admin or an account does to a climb. Its player is locked for each."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from snowberry.climbs import queries, scores
from snowberry.climbs.models import Climb, Rung
from snowberry.deals.reserving import release
from snowberry.play import ending
from snowberry.play import queries as games
from snowberry.play.actions import overrule_win, rank_or_hold, win_to_overrule
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player


def record_result(game: Game, now: datetime) -> None:
    _reveal(game)
    climb = queries.under_way(game.player)
    if climb is None or climb.last_rung.game_id != game.pk:
        return  # `_call_off` ended the climb first.
    if game.is_won:
        rank_or_hold(game)
        _measure(climb)
    else:
        _end(climb, now)
    scores.store(game.player, climb)


@transaction.atomic
def overrule(rung: Rung, standing: Standing) -> bool:
    """An admin's release (`ranked`) or removal of a win. Says whether that applied."""
    game = win_to_overrule(rung.game_id, standing)
    if game is None:
        return False
    overrule_win(game, standing)
    climb = Climb.objects.get(pk=rung.climb_id)
    _measure(climb)
    if standing == Standing.REMOVED and climb.ended_at is None:
        _call_off(climb)
    scores.store_all(game.player)
    return True


def hand_over(guest: Player, player: Player) -> None:
    """If both have a climb under way, the longer goes on."""
    if not guest.climbs.exists():
        return
    own, guests = queries.under_way(player), queries.under_way(guest)
    if own and guests:
        _call_off(own if own.length < guests.length else guests)
    guest.climbs.update(player=player)
    scores.store_all(player)


def free_deals(player: Player) -> None:
    """For one who is leaving. Their climbs go with their games."""
    if climb := queries.under_way(player):
        _end(climb, timezone.now())
        _reveal(climb.last_rung.game)


def _reveal(game: Game) -> None:
    game.secret_until = None
    game.save(update_fields=["secret_until"])
    release(game.deal_id)


def _measure(climb: Climb) -> None:
    wins = climb.rungs.filter(game__status=Status.WON)
    removed = wins.filter(game__standing=Standing.REMOVED).order_by("number").first()
    climb.length = removed.number - 1 if removed else wins.count()
    climb.save(update_fields=["length"])


def _call_off(climb: Climb) -> None:
    now = timezone.now()
    _end(climb, now)
    game = games.locked_game(climb.last_rung.game_id)
    if game and not game.is_over:
        ending.abandon(game, now, final=True)


def _end(climb: Climb, now: datetime) -> None:
    if climb.next_deal_id:
        release(climb.next_deal_id)
    climb.ended_at, climb.next_deal = now, None
    climb.save(update_fields=["ended_at", "next_deal"])
