"""Two simulated leagues, and what the members of the first do besides playing the daily."""

from datetime import date, timedelta
from typing import get_args

from snowberry.challenges import actions as challenges
from snowberry.coach.actions import ask_hint
from snowberry.coach.shapes import Consent
from snowberry.daily.models import Day
from snowberry.daily.starting import start_attempt
from snowberry.demo.simulator import Simulator
from snowberry.leagues import accuracy
from snowberry.leagues import actions as leagues
from snowberry.leagues.reactions import react
from snowberry.leagues.shapes import ReactionKind
from snowberry.membership.models import League
from snowberry.play.ending import resign
from snowberry.play.models import Standing
from snowberry.players.models import Player

SIZE = 8
*_FOR_A_WIN, _FOR_A_LOSS = get_args(ReactionKind)


def found_leagues(players: list[Player]) -> tuple[League, League]:
    """The first player owns one, and is a plain member of the other."""
    return (
        _found("Simulated Woodland Club", *players[:SIZE]),
        _found("Simulated Workshop League", *players[SIZE : SIZE + 4], players[0]),
    )


def pair(player: Player, friend: Player) -> None:
    leagues.join(friend, leagues.invite(player, None))


def members_of(league: League) -> list[Player]:
    """Its owner first."""
    return [each.player for each in league.memberships.order_by("pk")]


def begin_day(sim: Simulator, league: League, today: Day) -> None:
    """Leaves members in each state that a league's day shows, with its owner yet to play."""
    _, playing, resigning, helped, first, *others, relaxed = members_of(league)
    sim.win(sim.start_daily(relaxed, today, relaxed=True))
    sim.win(sim.start_daily(first, today))
    for player in others:
        sim.play(sim.start_daily(player, today))
    ask_hint(helped, (game := sim.start_daily(helped, today)).pk, Consent(accept_assisted=True))
    sim.win(game)
    resign(resigning, sim.begin(sim.start_daily(resigning, today)).pk, sim.wait(60))
    react_to_results(sim, league, today)
    just_now = max(sim.present - timedelta(minutes=1), sim.go_to(today.date, 0))
    sim.begin(start_attempt(playing, today, just_now)[0])


def react_to_results(sim: Simulator, league: League, day: Day) -> None:
    members = members_of(league)
    attempts = day.attempts.filter(player__in=members).order_by("pk")
    games = [attempt.game for attempt in attempts if attempt.game.is_over]
    for game in games:
        if game.standing == Standing.RANKED:
            accuracy.find_accuracy(game.pk)
        mates = [each.player for each in games if each != game]
        for giver in sim.chance.sample(mates, min(len(mates), sim.chance.randint(1, 2))):
            sim.go_to(day.date, 9)
            kind = sim.chance.choice(_FOR_A_WIN) if game.is_won else _FOR_A_LOSS
            react(giver, league.pk, day, game.player_id, kind)


def swap_challenges(sim: Simulator, league: League, day: date) -> None:
    host, *mates = members_of(league)
    first, second = sim.chance.sample(mates, 2)
    sim.go_to(day, 16)
    _challenge(sim, host, first, second)
    _challenge(sim, first, host)


def _found(name: str, owner: Player, *mates: Player) -> League:
    league = leagues.create(owner, name)
    for mate in mates:
        leagues.join(mate, league.invite)
    return league


def _challenge(sim: Simulator, sender: Player, *friends: Player) -> None:
    while not (game := sim.play_casual(sender)).is_won:
        pass
    challenge, _ = challenges.issue(sender, game.pk)
    for friend in friends:
        sim.wait(300)
        sim.win(challenges.accept(friend, challenge)[0])
