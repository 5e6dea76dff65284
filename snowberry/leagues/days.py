"""A league's day with everyone in it, whether they have won, are playing or have not come."""

import statistics
from collections import defaultdict
from datetime import timedelta
from typing import cast, get_args

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from snowberry.daily.models import Attempt, Day
from snowberry.daily.own_games import is_relaxed
from snowberry.daily.queries import is_open_to_mates
from snowberry.fairplay import watching
from snowberry.leagues import shapes
from snowberry.leagues.accuracy import divisors_of
from snowberry.leagues.models import Reaction
from snowberry.membership.models import League
from snowberry.play.models import Game, Standing, Status
from snowberry.players.models import Player
from solver.analysis.accuracy import accuracy

AT_THE_TABLE = timedelta(minutes=10)
USUAL_SPAN = timedelta(days=28)
FEWEST_FOR_USUAL = 3
_STATES = get_args(shapes.MemberState)


class DayReading:
    """It is read once, and then shown both to those who have finished and to the rest."""

    def __init__(self, league: League, day: Day) -> None:
        self._day = day
        members = [each for each in league.memberships.all() if each.player.is_active]
        attempts = day.attempts.filter(player__in=[each.player_id for each in members])
        # With a join, PostgreSQL would expect so many of these in a crowd that it read every game.
        game_ids = list(attempts.values_list("game", flat=True))
        games = Game.objects.filter(pk__in=game_ids).defer("position")
        self._games = {game.player_id: game for game in games}
        self._players = [
            each.player
            for each in members
            if each.player_id in self._games or each.joined_at < day.closes_at
        ]
        ranked = [game for game in self._games.values() if game.standing == Standing.RANKED]
        self._usual = _usual_times([game.player_id for game in ranked], day)
        self._divisors = divisors_of(ranked)
        self._reactions = _reactions_in(league, day)
        self.without_accuracy = [game for game in ranked if game.pk not in self._divisors]

    def is_revealed_to(self, player_id: int) -> bool:
        return watching.is_revealed(self._day.deal, self._games.get(player_id))

    def league_day(self, *, revealed: bool) -> shapes.LeagueDay:
        games = self._games
        players = sorted(self._players, key=lambda each: (place_of(games.get(each.pk)), each.pk))
        rows = [self._row(player, revealed) for player in players]
        for rank, row in enumerate(rows, start=1):
            row.rank = rank if row.state == "ranked" else None
        day = self._day
        return shapes.LeagueDay(
            date=day.date,
            closes_at=day.closes_at,
            closed=day.is_closed,
            revealed=revealed,
            results=rows,
        )

    def _row(self, player: Player, revealed: bool) -> shapes.MemberDay:
        game = self._games.get(player.pk)
        row = shapes.MemberDay(
            id=player.pk,
            player=player.name,
            simulated=player.simulated,
            state=state_of(game),
            usual_ms=self._usual.get(player.pk),
            reactions=self._reactions.get(player.pk, {}),
        )
        if game and game.is_won and game.standing != Standing.REMOVED:
            game.deal, game.player = self._day.deal, player
            row.elapsed_ms, row.moves = None if is_relaxed(game) else game.elapsed_ms, game.moves
            if revealed:
                row.perfect = game.is_perfect
                row.game = game.pk if is_open_to_mates(game) else None
                par = game.deal.par
                row.accuracy = accuracy(par, self._divisors.get(game.pk, 0)) if par else None
        return row


def place_of(game: Game | None) -> tuple[object, ...]:
    """Returns a member's key in the day's order. Ties are broken as on the public leaderboard."""
    is_timed = game is not None and game.is_won and not is_relaxed(game)
    within = (game.elapsed_ms, game.moves, game.acted_at) if game and is_timed else ()
    return _STATES.index(state_of(game)), within


def state_of(game: Game | None) -> shapes.MemberState:
    if game is None:
        return "absent"
    if game.is_won:
        return cast(shapes.MemberState, game.standing)
    if game.final:
        return "resigned"
    is_there = game.status == Status.PLAYING and timezone.now() - game.acted_at < AT_THE_TABLE
    return "playing" if is_there else "unfinished"


def _usual_times(player_ids: list[int], day: Day) -> dict[int, int]:
    earlier = Attempt.objects.filter(
        player__in=player_ids,
        day__gte=day.date - USUAL_SPAN,
        day__lt=day.date,
    )
    ranked = Game.objects.filter(pk=OuterRef("game"), standing=Standing.RANKED)
    times = defaultdict(list)
    for player_id, ms in earlier.values_list("player", Subquery(ranked.values("elapsed_ms"))):
        if ms is not None:
            times[player_id].append(ms)
    return {
        player_id: round(statistics.median(own))
        for player_id, own in times.items()
        if len(own) >= FEWEST_FOR_USUAL
    }


def _reactions_in(league: League, day: Day) -> dict[int, dict[shapes.ReactionKind, list[int]]]:
    given = Reaction.objects.filter(
        receiver__league=league, day=day.date, giver__player__is_active=True
    )
    found: dict[int, dict[shapes.ReactionKind, list[int]]] = defaultdict(dict)
    rows = given.order_by("pk").values_list("receiver__player", "kind", "giver__player")
    for receiver_id, kind, giver_id in rows:
        found[receiver_id].setdefault(cast(shapes.ReactionKind, kind), []).append(giver_id)
    return found
