"""What a game's end, a ruling or an account does to a climb."""

from datetime import datetime

from django.utils import timezone

from snowberry.climbs import notices, queries, scores
from snowberry.climbs.models import Climb
from snowberry.fairplay import secrecy
from snowberry.fairplay.reservations import release
from snowberry.play import counting, ending
from snowberry.play import queries as games
from snowberry.play.models import Game, LockedGame, Standing, Status, player_of_locked
from snowberry.play.standings import rank_or_hold
from snowberry.players.locks import LockedPlayer


def record_result(game: LockedGame, now: datetime) -> None:
    _reveal(game)
    climb = queries.under_way(game.player)
    if climb is None or climb.last_rung.game_id != game.pk:
        return  # `_call_off` ended the climb first.
    if game.is_won:
        rank_or_hold(game)
        _measure(climb)
    else:
        _end(climb, now)
    scores.store(player_of_locked(game), climb)


def follow_ruling(win: LockedGame) -> None:
    player = player_of_locked(win)
    before = scores.stored(player)
    _measure(Climb.objects.get(rungs__game=win))
    scores.store_all(player)
    if win.standing == Standing.REMOVED:
        notices.tell_displaced(scores.passed_since(player, before))


def hand_over(guest: LockedPlayer, player: LockedPlayer) -> None:
    """If both have a climb under way, the longer goes on."""
    if not guest.climbs.exists():
        return
    own, guests = queries.under_way(player), queries.under_way(guest)
    if own and guests:
        _call_off(own if own.length < guests.length else guests)
    guest.climbs.update(player=player)
    scores.store_all(player)


def free_deals(player: LockedPlayer) -> None:
    """Releases the deals of a player who is leaving. Their climbs go with their games."""
    if climb := queries.under_way(player):
        _end(climb, timezone.now())
        _reveal(LockedGame(climb.last_rung.game))


def _reveal(game: LockedGame) -> None:
    secrecy.lift(game)
    release(game.deal_id)


def _measure(climb: Climb) -> None:
    """A removed win ends the climb, for as long as it is removed."""
    wins = climb.rungs.filter(game__status=Status.WON)
    removed = wins.filter(game__standing=Standing.REMOVED).order_by("number").first()
    climb.length = removed.number - 1 if removed else wins.count()
    if removed and climb.ended_at is None:
        climb.is_called_off = True
        _call_off(climb)
    elif climb.is_called_off and not removed:
        climb.is_called_off = False
        _call_back(climb)
    climb.save(update_fields=["length", "is_called_off"])


def _call_back(climb: Climb) -> None:
    """The deal that was taken away is no loss, and the climb goes on unless another has begun."""
    rung = climb.last_rung
    if not rung.game.is_won:
        Game.objects.filter(pk=rung.game_id).update(in_statistics=False)
        rung.delete()
        counting.recount(climb.player_id)
    if queries.under_way(climb.player) is None:
        climb.ended_at = None
        climb.save(update_fields=["ended_at"])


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
