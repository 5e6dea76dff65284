"""Whether a win ranks, the rulings that change it, and barring an account from ranked play."""

from collections.abc import Collection
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.platform.api.errors import Refusal
from snowberry.platform.wording import t
from snowberry.play import counting, queries, signals
from snowberry.play.models import SET_ASIDE, Game, LockedGame, Standing, Status
from snowberry.play.ways import Way, way_of
from snowberry.players.actions import change_player
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player


def set_standing(game: LockedGame, standing: Standing) -> None:
    changes_the_wins = Standing.REMOVED in (game.standing, standing)
    game.standing = standing.value
    game.save(update_fields=["standing"])
    if changes_the_wins:
        counting.recount(game.player_id)


def earned_by(win: Game) -> Standing:
    """Returns the standing that a win has if nothing is held against it."""
    return way_of(win).standing_earned_by(win)


def rank_or_hold(win: LockedGame) -> None:
    """Gives a new win the standing that it earned, unless it is too quick to believe, or barred."""
    set_standing(win, Standing.REMOVED if _is_barred(win) else _believed(win))


@transaction.atomic
def overrule(game_id: UUID, standing: Standing) -> bool:
    """Holds, releases or removes a win, whoever asks, and says whether that changed it.

    All that follows from the win is corrected: at once, or by a job that this asks for.
    """
    win = queries.locked_game(game_id)
    if win is None or not win.is_won or win.standing in ("", standing):
        return False
    was, earned = Standing(win.standing), earned_by(win)
    if standing not in (
        earned,
        Standing.REMOVED,
        *(SET_ASIDE if earned == Standing.RANKED else ()),
    ):
        return False
    set_standing(win, standing)
    signals.win_overruled.send(Game, game=win, was=was)
    signals.game_changed.send(Game, game=win)
    way_of(win).on_overruled(win)
    return True


@transaction.atomic
def bar(player_id: int) -> bool:
    """Bars an account from ranked play, and says whether it was not barred already.

    Its earlier wins stay. A ranked game that it has under way can be finished, but is removed.
    """
    player = lock_if_there(player_id)
    if player is None or player.is_guest or player.barred_at:
        return False
    change_player(player, barred_at=timezone.now())
    return True


@transaction.atomic
def unbar(player_id: int, but_for: Collection[UUID] = ()) -> bool:
    """Lifts a bar, with the removal of the wins that came during it. Says whether there was one."""
    player = lock_if_there(player_id)
    if player is None or player.is_guest or player.barred_at is None:
        return False
    removed = list(
        _wins_during_bar(player).filter(standing=Standing.REMOVED).exclude(pk__in=but_for)
    )
    change_player(player, barred_at=None)
    for win in removed:
        overrule(win.pk, _believed(win))
    return True


def remove_barred_wins(player: Player, way: Way) -> None:
    """A barred player may have played as a guest, and then brought the games into the account."""
    if player.barred_at:
        for win in filter(_is_barred, _wins_during_bar(player).filter(kind=way.kind)):
            overrule(win.pk, Standing.REMOVED)


def _wins_during_bar(player: Player) -> QuerySet[Game]:
    wins = queries.games_of(player).filter(status=Status.WON, acted_at__gt=player.barred_at)
    return wins.order_by("acted_at")


def refuse_if_barred(player: Player) -> None:
    if player.barred_at:
        detail = t("This account is barred from ranked play. You can still play by yourself.")
        raise Refusal(403, "barred", detail)


def _is_barred(win: Game) -> bool:
    if win.player.barred_at is None or win.acted_at <= win.player.barred_at:
        return False
    return earned_by(win) == Standing.RANKED and way_of(win).has_rivals(win)


def _believed(win: Game) -> Standing:
    earned = earned_by(win)
    return Standing.HELD if earned == Standing.RANKED and win.is_implausibly_quick else earned
