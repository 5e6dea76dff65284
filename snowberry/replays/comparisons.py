"""Finding the other games of a deal that a viewer may put beside one. Each list is bounded."""

from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Q

from snowberry.challenges.models import STANDS, Challenge, Reply
from snowberry.daily import crowd
from snowberry.daily.models import Day
from snowberry.daily.scores import day_ranking
from snowberry.fairplay.comparing import may_see_opponent
from snowberry.fairplay.watching import may_watch
from snowberry.membership.models import Membership
from snowberry.play import queries
from snowberry.play.models import Game, Status
from snowberry.play.terms import Clock
from snowberry.players.models import Player
from snowberry.races.models import Leg
from snowberry.rankings.queries import Place, Ranking
from snowberry.replays.shapes import Role

MOST_OF_A_ROLE = 10
NEARBY = 25
"""A game that may be watched is looked for this far below the leader, and below the median."""


class Other(NamedTuple):
    role: Role
    game: Game
    name: str
    rank: int | None = None


def others(viewer: Player | None, game: Game) -> list[Other]:
    """Lists them with the likeliest choice first. Beside a stranger's game, that is one's own."""
    own = list(_own_tries(viewer, game)) if viewer else []
    day = Day.objects.filter(deal=game.deal).first()
    rest = [*opponents(viewer, game), *(_of_the_day(viewer, day) if day else ())]
    found = [*rest, *own] if game.player == viewer else [*own, *rest]
    return [each for each in found if each.game != game]


def opponents(viewer: Player | None, game: Game) -> list[Other]:
    """Lists those whom the viewer met in this game. They are on show to nobody else."""
    met = [*_in_a_challenge(game), *_in_a_race(game)] if game.player == viewer else []
    return [each for each in met if may_see_opponent(game, each.game)]


def _own_tries(viewer: Player, game: Game) -> Iterator[Other]:
    tries = queries.games_of(viewer).filter(deal=game.deal, in_statistics=True, moves__gt=0)
    latest = tries.exclude(pk=game.pk).order_by("-started_at")[:MOST_OF_A_ROLE]
    for each in sorted(latest, key=lambda each: (not each.is_won, each.elapsed_ms)):
        yield Other("mine", each, viewer.name)


def _in_a_challenge(game: Game) -> Iterator[Other]:
    sent = Challenge.objects.filter(STANDS, replies__game=game).values("game")
    replies = Reply.objects.filter(challenge__game=game).values("game")
    for ids in (sent, replies):
        wins = queries.games().filter(pk__in=ids, status=Status.WON)
        for each in wins.order_by("assisted", "elapsed_ms")[:MOST_OF_A_ROLE]:
            yield Other("challenge", each, each.player.name)


def _in_a_race(game: Game) -> Iterator[Other]:
    own = Leg.objects.filter(game=game).select_related("entry__race").first()
    if own is None or not (race := own.entry.race).finished_at:
        return
    legs = Leg.objects.filter(entry__race=race, index=own.index, game__moves__gt=0)
    theirs = legs.exclude(game=game).alias(is_won=Q(game__status=Status.WON))
    first = theirs.order_by("-is_won", "game__elapsed_ms")
    for leg in first.select_related("entry__player", "game__player", "game__deal")[:MOST_OF_A_ROLE]:
        yield Other("race", leg.game, leg.entry.who.name_in(race))


def _of_the_day(viewer: Player | None, day: Day) -> Iterator[Other]:
    crowd.turnout_of(day)  # Finding the median is costly, and only a known crowd shares it.
    leader, median = crowd.shared(day, "watchable", lambda: _leader_and_median(day))
    yield from _watchable(viewer, "leader", leader)
    if viewer:
        yield from _mates(viewer, day)
    if median != leader:
        yield from _watchable(viewer, "median", median)


def _leader_and_median(day: Day) -> tuple[Place | None, Place | None]:
    ranking = Ranking(day_ranking(day.date, "time"))
    middle = ranking.place_of(ranking.middle())
    if middle is None:
        return None, None
    below = ranking.page([middle.tier, middle.ms, middle.tie, middle.player_id], NEARBY)[0]
    # In a small field, a few places down is no longer the middle.
    around_the_middle = [middle, *below[: middle.rank // 4]]
    top = ranking.page(None, min(NEARBY, middle.rank))[0]
    return _first_on_show(top), _first_on_show(around_the_middle)


def _first_on_show(places: list[Place]) -> Place | None:
    return next((place for place in places if place.allow_watching), None)


def _watchable(viewer: Player | None, role: Role, place: Place | None) -> Iterator[Other]:
    game = queries.games().filter(pk=place.game_id).first() if place and place.game_id else None
    if place and game and game.player != viewer and may_watch(viewer, game):
        yield Other(role, game, place.name, place.rank)


def _mates(viewer: Player, day: Day) -> Iterator[Other]:
    mates = Membership.objects.filter(league__memberships__player=viewer).exclude(player=viewer)
    attempts = day.attempts.filter(player__in=mates.values("player"), player__allow_watching=True)
    wins = queries.games().filter(pk__in=attempts.values("game"), status=Status.WON)
    # A relaxed win cannot be watched, and would only take another's place in the list.
    for game in wins.filter(clock=Clock.SERVER).order_by("elapsed_ms")[:MOST_OF_A_ROLE]:
        if may_watch(viewer, game):
            yield Other("mate", game, game.player.name)
