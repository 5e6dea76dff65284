"""The one thing that a player should do next. Each gives way to another once it is done."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone

from snowberry.fairplay import secrecy
from snowberry.platform.wording import t
from snowberry.play.models import Game, Status
from snowberry.players.models import Player
from snowberry.progress import habits
from snowberry.progress.shapes import NextStep
from snowberry.puzzles.queries import drills_due

REMEMBERED_FOR = timedelta(days=2)
"""A review teaches most while its player still remembers the game."""


def next_step_for(player: Player) -> NextStep | None:
    now, games = timezone.now(), habits.latest_grades(player)
    habit = next(iter(habits.costliest_first(games)), None)
    fresh = [
        game
        for game in habits.worth_reviewing(player, games)
        if game.started_at > now - REMEMBERED_FOR
    ]
    reason = t("What costs you most: {habit}.", habit=habit.name) if habit else ""
    if habit and not player.lessons.get(habit.lesson_name):
        page = f"/learn/{habit.lesson_name}"
        return NextStep(kind="lesson", title=t("Take a short lesson"), reason=reason, page=page)
    if fresh:
        worst = min(fresh, key=lambda game: game.accuracy)
        return _review(worst.game, _what_went_wrong(worst))
    if lost := _latest_not_won(player, now - REMEMBERED_FOR):
        reason = t("You did not win it. See whether a win was still there.")
        return _review(lost.pk, reason)
    if due := drills_due(player, now):
        reason = t(
            ("{count} of your own mistakes is due.", "{count} of your own mistakes are due."),
            count=due,
        )
        page = "/puzzles/next?drill"
        return NextStep(kind="drill", title=t("Do a drill"), reason=reason, page=page)
    if habit:
        page = f"/puzzles/next?theme={habit.theme}"
    elif player.results.exists():
        page, reason = "/puzzles/next", t("Practise the moves that decide a game.")
    else:
        return None
    return NextStep(kind="theme", title=t("Solve a puzzle"), reason=reason, page=page)


def _latest_not_won(player: Player, since: datetime) -> Game | None:
    """Reads no grade, so that the choice tells nothing of a game that can still be won."""
    is_reviewed = Exists(habits.reviews_opened().filter(game=OuterRef("pk")))
    latest = player.games.filter(started_at__gt=since).order_by("-started_at")[: habits.LATEST]
    games = Game.objects.filter(
        ~is_reviewed,
        ~secrecy.secret_games(),
        pk__in=latest.values("pk"),
        status=Status.ABANDONED,
        in_statistics=True,
        seq__gte=habits.FEWEST_ACTIONS,
    )
    return games.order_by("-started_at").first()


def _what_went_wrong(game: habits.Graded) -> str:
    if game.losing_moves:
        return t("A move in it threw the win away.")
    return t("Its accuracy of {accuracy}% is well below your usual.", accuracy=game.accuracy)


def _review(game_id: UUID, reason: str) -> NextStep:
    page = f"/replay/{game_id}?review"
    return NextStep(kind="game", title=t("Review a recent game"), reason=reason, page=page)
