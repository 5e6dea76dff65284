"""The one thing that a player should do next. Each gives way to another once it is done."""

from datetime import timedelta

from django.utils import timezone

from snowberry.platform.wording import t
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
        return _review(min(fresh, key=lambda game: game.accuracy))
    if due := drills_due(player, now):
        reason = t(
            ("{count} of your own mistakes is due.", "{count} of your own mistakes are due."),
            count=due,
        )
        page = "/puzzles/next?drill"
        return NextStep(kind="drill", title=t("Do a drill"), reason=reason, page=page)
    if habit:
        page = f"/puzzles/next?theme={habit.theme}"
        return NextStep(kind="theme", title=t("Solve a puzzle"), reason=reason, page=page)
    return None


def _review(game: habits.Graded) -> NextStep:
    if game.losing_moves:
        reason = t("A move in it threw the win away.")
    else:
        reason = t("Its accuracy of {accuracy}% is well below your usual.", accuracy=game.accuracy)
    page = f"/replay/{game.game}?review"
    return NextStep(kind="game", title=t("Review a recent game"), reason=reason, page=page)
