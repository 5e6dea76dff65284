from collections import Counter
from datetime import datetime
from uuid import UUID

from django.db.models import Count, F, Min, Q, QuerySet

from snowberry.fairplay import secrecy
from snowberry.games import shapes as game_shapes
from snowberry.platform.api.errors import Refusal, not_found
from snowberry.platform.sql import fetch
from snowberry.platform.wording import phrase, t
from snowberry.play.models import Game
from snowberry.play.queries import IN_PLAY
from snowberry.players.models import Player
from snowberry.puzzles import shapes
from snowberry.puzzles.models import Drill, Purpose, PuzzleAttempt, PuzzleResult
from snowberry.rankings import ratings
from snowberry.rankings.models import RatingKind
from solver.analysis.puzzles import Theme

LATEST = 200


def attempts_of(player: Player) -> QuerySet[PuzzleAttempt]:
    return player.puzzle_attempts.select_related("game__deal", "game__player", "puzzle", "drill")


def open_attempts(player: Player, purpose: Purpose) -> QuerySet[PuzzleAttempt]:
    return attempts_of(player).filter(purpose=purpose, result="")


def own_attempt(player: Player | None, attempt_id: UUID) -> PuzzleAttempt:
    if player and (attempt := attempts_of(player).filter(pk=attempt_id).first()):
        return attempt
    raise not_found(phrase("puzzle"))


def graded_attempt(player: Player | None, attempt_id: UUID) -> PuzzleAttempt:
    attempt = own_attempt(player, attempt_id)
    if not attempt.result:
        raise Refusal(409, "not_graded", t("Solve this puzzle first, or give it up."))
    return attempt


def as_attempt(attempt: PuzzleAttempt) -> shapes.PuzzleAttempt:
    exercise, drill = attempt.exercise, attempt.drill
    graded = attempt.puzzle if attempt.result else None
    changes = ratings.changes_in(attempt.event, [attempt.player_id]) if graded else {}
    return shapes.PuzzleAttempt.model_validate(
        {
            "id": attempt.pk,
            "kind": exercise.kind,
            "goal": exercise.goal,
            "game": game_shapes.game(attempt.game),
            "result": attempt.result or None,
            "purpose": attempt.purpose,
            "decided_at": attempt.decided_at,
            "themes": graded.themes.split() if graded else [],
            "difficulty": graded and graded.skill.rounded,
            "rating": changes.get(attempt.player_id),
            "drill": drill and drill_facts(drill),
        }
    )


def drill_facts(drill: Drill) -> shapes.DrillFacts:
    return shapes.DrillFacts(source=drill.source_id, seq=drill.seq, due_at=drill.due_at)


def drills_of(player_id: int, now: datetime) -> QuerySet[Drill]:
    """Leaves out the drills of a secret deal, since even their number would tell of it."""
    # Such games are few, so naming them is far quicker than looking up each drill's.
    secret = Game.objects.filter(secrecy.secret_games(now), player=player_id)
    return Drill.objects.filter(player=player_id).exclude(source__in=secret)


def is_due(player_id: int, now: datetime) -> Q:
    """A drill is not due while its game is being played, since it would give that game away.

    A game that still lies at the dead end where it was closed is not being played.
    """
    in_play = Game.objects.filter(IN_PLAY, player=player_id)
    at_dead_end = Drill.objects.filter(source__in=in_play, dead_end_seq=F("source__seq"))
    return Q(due_at__lte=now) & (~Q(source__in=in_play) | Q(pk__in=at_dead_end))


def drills_due(player: Player, now: datetime) -> int:
    # Home asks for everyone, and most have none, so they are spared composing the count.
    any_due = "SELECT 1 FROM puzzles_drill WHERE player_id = %s AND due_at <= %s LIMIT 1"
    if not fetch(any_due, [player.pk, now]):
        return 0
    return drills_of(player.pk, now).filter(is_due(player.pk, now)).count()


def record_of(player: Player, now: datetime) -> shapes.PuzzleRecord:
    graded = player.puzzle_attempts.filter(purpose=Purpose.RATED).exclude(result="")
    history = ratings.history_of(player, RatingKind.PUZZLE)
    due = drills_due(player, now)
    drills = drills_of(player.pk, now).aggregate(
        stored=Count("*"),
        unlearned=Count("due_at"),
        next_due_at=Min("due_at", filter=Q(due_at__gt=now)),
    )
    return shapes.PuzzleRecord(
        **graded.aggregate(
            tried=Count("*"), solved=Count("result", filter=Q(result=PuzzleResult.SOLVED))
        ),
        rating=ratings.as_rating(ratings.skill_of(player, RatingKind.PUZZLE)) if history else None,
        history=history,
        themes=_themes(graded),
        open=open_attempts(player, Purpose.RATED).values_list("pk", flat=True).first(),
        drills=shapes.DrillCounts(
            due=due,
            waiting=drills["unlearned"] - due,
            learned=drills["stored"] - drills["unlearned"],
            next_due_at=drills["next_due_at"],
        ),
    )


def _themes(graded: QuerySet[PuzzleAttempt]) -> list[shapes.ThemeRecord]:
    tried, solved = Counter[str](), Counter[str]()
    latest = graded.order_by("-started_at")[:LATEST]
    for themes, result in latest.values_list("puzzle__themes", "result"):
        tried.update(themes.split())
        solved.update(themes.split() if result == PuzzleResult.SOLVED else [])
    records = [
        shapes.ThemeRecord(theme=theme, tried=tried[theme], solved=solved[theme])
        for theme in Theme
        if tried[theme]
    ]
    # As if each began with the three in four that the picker aims at, so one result says little.
    return sorted(records, key=lambda each: -(each.solved + 3) / (each.tried + 4))
