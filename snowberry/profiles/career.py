"""What a player's games add up to, one game at a time and oldest first."""

from collections.abc import Sequence
from datetime import date

from django.db.models import Exists, OuterRef
from pydantic import BaseModel

from snowberry.daily.calendars import completed_months
from snowberry.daily.medals import medals_of
from snowberry.daily.queries import attempts_among
from snowberry.daily.streaks import DaysInARow
from snowberry.fairplay import secrecy
from snowberry.play import counting
from snowberry.play.models import SET_ASIDE, Game, Standing, Status
from snowberry.players.models import Player
from snowberry.profiles.shapes import LevelRecord
from snowberry.races.queries import results_in
from solver.analysis.difficulty import Level

IS_A_REPEAT = Exists(
    Game.objects.filter(
        player=OuterRef("player"),
        deal=OuterRef("deal"),
        started_at__lt=OuterRef("started_at"),
        moves__gt=0,
    )
)
"""The player had played the game's deal before, and may have been shown how."""


class Career(BaseModel):
    """A clean win is one without help, at the player's first try of its deal."""

    played: int = 0
    won: int = 0
    perfect: int = 0
    levels: dict[Level, LevelRecord] = {}
    podiums: list[int] = [0, 0, 0]
    contests_won: int = 0
    race_podiums: list[int] = [0, 0, 0]
    races_won_against_two: int = 0
    days_won: DaysInARow = DaysInARow()
    days_ranked: DaysInARow = DaysInARow()
    months_completed: set[str] = set()
    fastest_daily_ms: int | None = None
    clean_wins: int = 0
    clean_perfect: int = 0
    clean_expert: int = 0
    clean_hard_without_undo: int = 0
    clean_with_two_cells: int = 0

    def add(self, player: Player, games: Sequence[Game]) -> None:
        """Each game needs its deal, and `IS_A_REPEAT` as `is_a_repeat`."""
        for game in games:
            if counting.counts(game) and game.status != Status.PLAYING:
                self._add_game(game)
        ended = [game for game in games if not secrecy.is_secret(game)]
        for day, game in attempts_among(games):
            self._add_attempt(day, game)
        self._add_days(player, [day for day, _ in attempts_among(ended)])
        self._add_races(player, ended)
        self.months_completed |= completed_months(player, games)

    def _add_days(self, player: Player, days: list[date]) -> None:
        for medal in medals_of(player, days):
            self.podiums[medal.place - 1] += 1
            self.contests_won += medal.place == 1 and medal.is_contest

    def _add_races(self, player: Player, games: list[Game]) -> None:
        """A race is counted with its first deal, and a place only if someone finished behind."""
        podiums = results_in(games).filter(rank__lte=3, beaten__gt=0)
        # The player is tested here, or SQLite would start from all of their races.
        for player_id, rank, beaten in podiums.values_list("player", "rank", "beaten"):
            if player_id != player.pk:
                continue
            assert rank is not None
            self.race_podiums[rank - 1] += 1
            self.races_won_against_two += rank == 1 and beaten >= 2

    def _add_game(self, game: Game) -> None:
        is_won = game.is_won and game.standing != Standing.REMOVED
        is_clean = is_won and not (game.assisted or vars(game)["is_a_repeat"])
        is_clean &= game.standing not in SET_ASIDE
        self.played += 1
        self.won += is_won
        self.perfect += game.is_perfect
        if game.deal.level:
            level = Level(game.deal.level)
            record = self.levels.setdefault(level, LevelRecord(level=level))
            record.played += 1
            record.won += is_won
            if is_clean:
                record.best_ms = _least(record.best_ms, game.elapsed_ms)
        if is_clean:
            self._add_clean_win(game)

    def _add_attempt(self, day: date, game: Game) -> None:
        if game.is_won and game.standing not in (Standing.LATE, Standing.REMOVED):
            self.days_won.add(day)
        if game.standing == Standing.RANKED:
            self.days_ranked.add(day)
            self.fastest_daily_ms = _least(self.fastest_daily_ms, game.elapsed_ms)

    def _add_clean_win(self, game: Game) -> None:
        is_hard = game.deal.level in (Level.HARD, Level.EXPERT)
        self.clean_wins += 1
        self.clean_perfect += game.is_perfect
        self.clean_expert += game.deal.level == Level.EXPERT
        self.clean_hard_without_undo += is_hard and not game.has_undone_moves
        self.clean_with_two_cells += game.deal.cells <= 2


def _least(best: int | None, ms: int) -> int:
    return ms if best is None else min(best, ms)
