"""Simulated weeks, lived a day at a time through the same actions as anyone's."""

import random
from datetime import date, timedelta

import time_machine
from django.contrib.auth.models import Permission
from django.utils import timezone

from game import Deal
from snowberry.climbs.dealing import climb_on
from snowberry.coach import grading
from snowberry.coach.models import Ungraded
from snowberry.daily import closing, post_mortem, rating
from snowberry.daily.models import Day
from snowberry.daily.schedule import ensure_day
from snowberry.deals import actions as deals
from snowberry.deals.drawing import winnable_deal
from snowberry.deals.studying import study
from snowberry.demo import cheating, club, puzzling, racing
from snowberry.demo.playing import briskly
from snowberry.demo.simulator import Learner, Simulator
from snowberry.games.casual import start_casual
from snowberry.inbox.actions import mark_read
from snowberry.leagues import champions
from snowberry.moderation.copies.keeping import forget_lines
from snowberry.players.models import Player
from snowberry.profiles.counting import count_older_games
from snowberry.progress.summaries import send_summaries
from solver import Budget, shortest

ANIMALS = (
    *("Marten", "Lynx", "Ermine", "Hare", "Moose", "Otter", "Raven", "Wolverine", "Owl", "Fox"),
    *("Beaver", "Grouse", "Waxwing", "Badger", "Elk", "Vole"),
)
CLIMBERS = 6
PUZZLERS = 3
RELAXED = club.SIZE - 1
"""This member of the first league plays the daily without the clock."""
KEEN_LEARNER = Learner(skill=0.9, gain_a_week=0.1)
MISSED_DAYS_AGO = 10
QUICKLY_PROVED = Deal.parse("ms-26")
"""A game counts as perfect only once a worker has proved its par."""


def make_history(days: int, password: str) -> Player:
    """Returns the simulated player whom a visitor can sign in as, with today still to play."""
    present, chance = timezone.now(), random.Random(1)
    longest_ago = max(3 * days, 7)  # Progress needs two weeks for a chart.
    first = present - timedelta(days=longest_ago + 1)
    with time_machine.travel(first, tick=False) as clock:
        players = [
            Player.objects.create(username=f"Sim {animal}", simulated=True, allow_watching=True)
            for animal in ANIMALS
        ]
        host = players[0]
        _open_account(host, password)
        learners = {
            player: Learner(chance.uniform(0.3, 1), chance.uniform(0, 0.03)) for player in players
        }
        sim = Simulator(clock, present, chance, learners | {host: KEEN_LEARNER})
        # The host plays alone at first, which gives Progress months to compare at little cost.
        for ago in range(longest_ago, days, -1):
            sim.go_to(present.date() - timedelta(days=ago), 12)
            sim.play_casual(host)
        own, other = club.found_leagues(players)
        club.pair(host, players[-1])

        for ago in range(days, 0, -1):
            day = _open_day(present.date() - timedelta(days=ago))
            if latest := host.notices.order_by("pk").last():
                mark_read(host, latest.pk)
            if ago != MISSED_DAYS_AGO:
                sim.win(sim.start_daily(host, day))
            for player in players[1:]:
                if chance.random() < 0.85:
                    sim.play(sim.start_daily(player, day, relaxed=player == players[RELAXED]))
            club.react_to_results(sim, own, day)
            _play_alone(sim, players, day.date)
            puzzling.solve_puzzles(sim, players[:PUZZLERS], day.date, ago)
            puzzling.go_over_mistakes(sim, host, day.date)
            if ago % 7 == 1:
                club.swap_challenges(sim, own, day.date)
                racing.hold_evening(sim, own, day.date)
            if ago % 7 == 4:
                racing.hold_tournament(sim, other, day.date)
            _close_day(sim, day)
            _grade_and_sum_up(host)

        today = _open_day(present.date())
        for player in players[club.SIZE :]:
            sim.play(sim.start_daily(player, today))
        club.begin_day(sim, own, today)
        cheating.copy_the_solver(sim, today)
        cheating.report_the_leader(sim, today, reporter=players[1], moderator=host)
        _play_this_morning(sim, host, today.date)
        clock.move_to(present)
        _grade_and_sum_up(host)
        racing.schedule_tournaments(own, other)
        while count_older_games(host.pk):
            pass
        while forget_lines():  # Or the workers would begin by checking weeks of old wins.
            pass
    return host


def _open_account(host: Player, password: str) -> None:
    """The host is a moderator, and of the admin's pages can see only the one on levels."""
    host.set_password(password)
    host.is_staff = host.is_moderator = True
    host.save()
    host.user_permissions.add(Permission.objects.get(codename="view_levelreport"))


def _open_day(wanted: date) -> Day:
    day = ensure_day(wanted, seconds=10)
    study(day.deal_id)
    return day


def _play_alone(sim: Simulator, players: list[Player], day: date) -> None:
    for player in players[:CLIMBERS]:
        sim.go_to(day, 10)
        sim.play_out(climb_on(player)[0].last_rung.game)
    sim.go_to(day, 12)
    sim.play_casual(players[0])


def _grade_and_sum_up(host: Player) -> None:
    """Does the workers' part for Progress. The others' games are left for them to grade."""
    for waiting in Ungraded.objects.filter(game__player=host).select_related("game__deal"):
        grading.grade(waiting.game)
    while send_summaries():
        pass


def _play_this_morning(sim: Simulator, host: Player, today: date) -> None:
    """Plays the day that was missed, a deal twice, a perfect game, and one to resume."""
    sim.go_to(today, 20)
    if missed := Day.objects.filter(date=today - timedelta(days=MISSED_DAYS_AGO)).first():
        sim.win(start_casual(host, missed.deal))
    sim.play_out(start_casual(host, sim.play_casual(host, skill=0.2).deal))
    deal = deals.offer(QUICKLY_PROVED)
    study(deal.pk)
    sim.send(start_casual(host, deal), briskly(shortest(deal.layout, Budget()).notation.split()))
    sim.begin(start_casual(host, deals.keep(winnable_deal())))


def _close_day(sim: Simulator, day: Day) -> None:
    """Does what the workers do overnight. They see to a day that has yet to close."""
    sim.clock.move_to(min(day.closes_at + timedelta(minutes=1), sim.present))
    while closing.close_piece(day.date) or rating.rate_days() or champions.decide_weeks():
        pass
    while day.is_closed and post_mortem.write(day.date):
        pass
