"""A game as History lists it: with its rank, its race or its challenge."""

from collections.abc import Collection, Sequence
from datetime import date
from uuid import UUID

from django.db.models import Count
from django.utils import timezone

from snowberry.challenges import lists as challenges
from snowberry.challenges.models import Challenge, Reply
from snowberry.challenges.shapes import ListedChallenge
from snowberry.daily.queries import attempts_among
from snowberry.daily.scores import day_ranking
from snowberry.fairplay import secrecy
from snowberry.games import shapes as game_shapes
from snowberry.play.models import Game, Standing
from snowberry.players.models import Player
from snowberry.progress import shapes
from snowberry.progress.history import tries_at
from snowberry.races import history as races
from snowberry.races.models import Leg
from snowberry.races.shapes import RaceSummary
from snowberry.rankings.queries import Ranking


def entries_of(
    player: Player, games: Sequence[Game], worth_reviewing: Collection[UUID]
) -> list[shapes.HistoryEntry]:
    ids = [game.pk for game in games]
    played = tries_at(player, {game.deal_id for game in games})
    tries = dict(played.values_list("deal").annotate(Count("pk")))
    ranks = {
        game.pk: _rank(player, day)
        for day, game in attempts_among(games)
        if game.standing == Standing.RANKED
    }
    raced = _races(player, ids)
    made = Challenge.objects.filter(game__in=ids).values_list("game", "pk")
    sent = _challenges(challenges.sent_by(player), dict(made))
    answered = Reply.objects.filter(game__in=ids).values_list("game", "challenge")
    received = _challenges(challenges.received_by(player), dict(answered))
    return [
        shapes.HistoryEntry(
            game=game_shapes.game(game),
            tries=1 if secrecy.is_secret(game) else tries.get(game.deal_id, 1),
            worth_reviewing=game.pk in worth_reviewing,
            day=ranks.get(game.pk),
            race=raced.get(game.pk),
            sent=sent.get(game.pk),
            received=received.get(game.pk),
        )
        for game in games
    ]


def _rank(player: Player, day: date) -> shapes.DayRank | None:
    ranking = Ranking(day_ranking(day, "time"))
    place = ranking.place_of(player)
    return shapes.DayRank(date=day, rank=place.rank, of=ranking.size()) if place else None


def _races(player: Player, game_ids: list[UUID]) -> dict[UUID, RaceSummary]:
    legs = list(Leg.objects.filter(game__in=game_ids).select_related("entry__race"))
    if not legs:
        return {}
    summaries = races.summaries(player, [leg.entry for leg in legs], timezone.now())
    return {leg.game_id: summary for leg, summary in zip(legs, summaries, strict=True)}


def _challenges(own: challenges.Listed, by_game: dict[UUID, UUID]) -> dict[UUID, ListedChallenge]:
    listed = challenges.as_listed(list(own.filter(pk__in=by_game.values()))) if by_game else []
    by_id = {challenge.id: challenge for challenge in listed}
    return {game_id: by_id[key] for game_id, key in by_game.items() if key in by_id}
