"""Simulated tries at puzzles, and at the drills that come of a player's own mistakes."""

from datetime import date

from snowberry.demo.own_wins import careless_move
from snowberry.demo.playing import Step
from snowberry.demo.simulator import Simulator
from snowberry.play.ending import resign
from snowberry.players.models import Player
from snowberry.puzzles import drills, starting, supply
from snowberry.puzzles.models import PuzzleAttempt
from solver.analysis.mining import mine
from solver.analysis.puzzles import Kind

_MOST_GUESSES = 8


def solve_puzzles(sim: Simulator, players: list[Player], day: date, ago: int) -> None:
    """Two are mined for the day. Most are Finishes, since an Escape takes far longer to find."""
    kinds = (Kind.FINISH, Kind.ESCAPE if ago % 3 == 0 else Kind.FINISH)
    for kind in kinds:
        while (found := mine(sim.chance.getrandbits(64), kind)) is None:
            pass
        supply.store(found)
    for player in players:
        sim.go_to(day, 14)
        for kind in kinds:
            if attempt := starting.start_rated(player, kind, None, sim.wait(10))[0]:
                _try(sim, attempt)


def go_over_mistakes(sim: Simulator, player: Player, day: date) -> None:
    """Does a drill if several are due, and leaves at least one for the visitor."""
    now = sim.go_to(day, 15)
    if player.drills.filter(due_at__lte=now).count() > 2:
        _try(sim, starting.start_drill(player, now)[0])
    for game in player.games.filter(started_at__date=day, in_statistics=True):
        drills.find(game.pk)
    while not player.drills.exists():
        drills.find(sim.play_casual(player, skill=0).pk)


def _try(sim: Simulator, attempt: PuzzleAttempt) -> None:
    game = attempt.game
    if sim.chance.random() < 0.4 + 0.4 * sim.skill_of(attempt.player):
        moves = iter(attempt.exercise.solution.split())
    else:
        moves = (careless_move(game.resume().position, sim.chance) for _ in range(_MOST_GUESSES))
    for move in moves:
        game = sim.send(game, [Step(move, 3)])
        attempt.refresh_from_db(fields=["result"])
        if attempt.result:
            return
    resign(attempt.player, game.pk, sim.wait(10))
