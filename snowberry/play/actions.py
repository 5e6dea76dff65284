"""What changes a game between its start and its end, other than its actions."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play import copies, counting, queries, signals
from snowberry.play.models import Game, Standing, Status
from snowberry.play.pushes import push_game
from snowberry.play.terms import Help
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player


@transaction.atomic
def share(player: Player | None, game_id: UUID, shared: bool) -> Game:
    game = queries.locked_own_game(player, game_id)
    if shared:
        queries.refuse_while_secret(game, "shared")
    game.shared = shared
    game.save(update_fields=["shared"])
    return game


def helped_with(game: Game) -> QuerySet[Game]:
    """What help on a game would mark: its player's unfinished games of the same cards."""
    return _unfinished_games(game.player, game.deal)


def _unfinished_games(player: Player, deal: Deal) -> QuerySet[Game]:
    same = queries.with_the_cards_of(player, deal.number or deal.pk)
    if deal.is_typed:
        same |= copies.originals_in_play(player, deal.layout)
    return still_unassisted(same)


def still_unassisted(games: QuerySet[Game]) -> QuerySet[Game]:
    """Of those that can still be won."""
    return games.filter(assisted=False, final=False).exclude(status=Status.WON)


def mark_assisted(game: Game) -> None:
    """Call with the player locked, in the transaction that gives out the solver's answer."""
    for helped in mark_all_assisted(helped_with(game)):
        if helped == game:
            game.assisted, game.standing = True, helped.standing


def mark_viewer_assisted(viewer: Player | None, deal: Deal) -> None:
    """Charges the solver's output on anyone's game to whoever is shown it. Call with no lock."""
    if viewer is None:
        return
    # A secret game is never unranked without its player's consent.
    helped = _unfinished_games(viewer, deal).exclude(secret_until__gt=timezone.now())
    if helped.exists():
        with transaction.atomic():
            lock_if_there(viewer.pk)
            mark_all_assisted(helped)


def mark_all_assisted(games: QuerySet[Game]) -> list[Game]:
    """Call with their player locked."""
    marked = list(games.select_for_update(of=["self"]))
    for helped in marked:
        helped.assisted = True
        helped.save(update_fields=["assisted"])
        signals.game_assisted.send(Game, game=helped)
        push_game(helped)
    return marked


def lift_terms(game: Game) -> None:
    """For a way to play that is done with a game. Call with the player and the game locked."""
    game.help, game.secret_until, game.refereed = Help.FREE.value, None, False
    game.save(update_fields=["help", "secret_until", "refereed"])


def set_standing(game: Game, standing: Standing) -> None:
    """For a way to play that ranks its games. Call with the player and the game locked."""
    changes_the_wins = Standing.REMOVED in (game.standing, standing)
    game.standing = standing.value
    game.save(update_fields=["standing"])
    if changes_the_wins:
        counting.recount(game.player_id)


def rank_or_hold(win: Game) -> None:
    """For a way to play in which every win ranks, unless it is too quick to believe."""
    set_standing(win, Standing.HELD if win.is_implausibly_quick else Standing.RANKED)


def win_to_overrule(game_id: UUID, standing: Standing) -> Game | None:
    """Locked with its player. None unless it is a win that has another standing now."""
    game = queries.locked_game(game_id)
    return game if game and game.is_won and game.standing != standing else None


def overrule_win(win: Game, standing: Standing) -> None:
    """Releases or removes a win for an admin. Call with the player and the game locked."""
    set_standing(win, standing)
    signals.win_overruled.send(Game, game=win)
    push_game(win)
