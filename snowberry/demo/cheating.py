"""Two simulated cases for the moderator's desk."""

from snowberry.daily.models import Day
from snowberry.demo.playing import briskly
from snowberry.demo.simulator import Learner, Simulator
from snowberry.moderation.asking import report
from snowberry.moderation.copies.checking import check_wins
from snowberry.play.models import Standing
from snowberry.players.models import Player
from solver import solve


def copy_the_solver(sim: Simulator, today: Day) -> None:
    """A new account plays what the command line prints, and the site's own check holds the win."""
    sim.go_to(today.date, 6)
    copier = Player.objects.create(username="Sim Magpie", simulated=True)
    sim.learners[copier] = Learner(skill=1, gain_a_week=0)
    game = sim.start_daily(copier, today)
    sim.send(game, briskly(solve(game.start).notation.split()))
    while check_wins(today.deal_id):
        pass


def report_the_leader(sim: Simulator, today: Day, reporter: Player, moderator: Player) -> None:
    """The win is an honest one, so this case is there to be released."""
    sim.go_to(today.date, 21)
    wins = today.attempts.filter(game__standing=Standing.RANKED)
    leader = wins.exclude(player__in=[reporter, moderator]).order_by("game__elapsed_ms")[0]
    report(reporter, leader.player, "Simulated report: this seems too quick.", leader.game_id)
