"""What a player's download has of the coach. It tells nothing that the coach has not told them.

So a game that is still secret is left out until its deal is open to all, and a hint is the move
that was given, never the line that the next would follow.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from snowberry.coach import grades, hints, reviews
from snowberry.coach.models import Grade, Guide, Question, Topic
from snowberry.fairplay import assistance, secrecy
from snowberry.platform.api.paging import each_of
from snowberry.play.models import Game
from snowberry.play.queries import games_of
from snowberry.players.models import Player

Item = dict[str, Any]


def sections_of(player: Player) -> dict[str, Iterable[Item]]:
    return {"reviews": _reviews(player), "grades": _grades(player), "hints": _hints(player)}


def _reviews(player: Player) -> Iterator[Item]:
    answered = _answered(Topic.REVIEW)
    for game in _open_games(player, _has(answered)):
        for question in answered.filter(game=game).order_by("seq"):
            # One that the player never asked for would be help that marks no game as assisted.
            if not (question.for_viewers and assistance.helped_by(player, game.deal).exists()):
                yield {"game": game.pk, **reviews.as_review(game, question).model_dump()}


def _grades(player: Player) -> Iterator[Item]:
    for game in _open_games(player, _has(Grade.objects.all())):
        for grade in grades.shown(player).filter(game=game):
            stretches = grades.by_par(grade.stretches, game)
            yield {
                "game": game.pk,
                "accuracy": grade.accuracy,
                "never_lost": grade.is_never_lost_win,
                "losing_moves": grade.losing_moves,
                "mistakes": grade.faults,
                "moves_lost": grade.costs,
                "stretches": [each.model_dump() for each in reviews.as_stretches(stretches)],
                "playing_ms": grade.playing_ms,
                "thinking_ms": grade.thinking_ms,
                "wasted_ms": grade.wasted_ms,
            }


def _hints(player: Player) -> Iterator[Item]:
    answered = _answered(Topic.HINT)
    for game in _open_games(player, _has(answered) | _has(Guide.objects.all())):
        told = {each.seq: hints.as_hint(each).move for each in answered.filter(game=game)}
        for seq, move in sorted((told | hints.given(game)).items()):
            yield {"game": game.pk, "seq": seq, "move": move}


def _answered(topic: Topic) -> QuerySet[Question]:
    return Question.objects.filter(topic=topic, answer__isnull=False)


def _has(rows: QuerySet[Any]) -> Q:
    return Q(Exists(rows.filter(game=OuterRef("pk"))))


def _open_games(player: Player, which: Q) -> Iterator[Game]:
    games = games_of(player).filter(which).exclude(secrecy.secret_games())
    return each_of(games, "started_at", "id")
