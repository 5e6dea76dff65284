from datetime import UTC, datetime
from typing import Any

from django.utils.translation import gettext_lazy

from snowberry.daily import attempts, corrections, medals, queries, rating, scores, streaks
from snowberry.daily.own_games import is_relaxed
from snowberry.daily.schedule import day_on
from snowberry.daily.signals import attempt_changed
from snowberry.membership.queries import are_mates
from snowberry.play.models import Game, LockedGame, Standing
from snowberry.play.standings import set_standing
from snowberry.play.terms import Clock, Help, Terms
from snowberry.play.ways import Places, RankKey, Way
from snowberry.players.data import Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class Daily(Way):
    kind, title = "daily", gettext_lazy("Daily")
    terms = Terms(Clock.SERVER, Help.UNRANKS, kept_secret=True)

    def on_help(self, game: LockedGame) -> None:
        if not is_relaxed(game):
            set_standing(game, Standing.ASSISTED)

    def on_end(self, game: LockedGame, now: datetime) -> None:
        if game.is_won:
            attempts.record_win(game)
        else:
            attempt_changed.send(Daily, player=game.player)

    def standing_earned_by(self, win: Game) -> Standing:
        return attempts.standing_earned_by(win)

    def on_overruled(self, win: LockedGame) -> None:
        corrections.follow_ruling(win)

    def places_in(self, event: str) -> Places:
        return rating.places_in(event)

    def hides_clock(self, game: Game) -> bool:
        return is_relaxed(game)

    def is_public(self, game: Game) -> bool:
        return game.standing == Standing.RANKED and game.player.allow_watching

    def shows_to(self, viewer: Player, game: Game) -> bool:
        return queries.is_open_to_mates(game) and are_mates(viewer, game.player)

    def scores(self, player: Player) -> dict[str, RankKey]:
        return {} if player.is_guest else scores.earned(player.attempts.all())

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        return {"daily": queries.summary(day_on(now.date()), player, now.tzinfo or UTC)}

    def download(self, player: Player) -> Sections:
        return {"medals": medals.for_download(player)}

    def recount(self, player: LockedPlayer) -> bool:
        return not player.is_guest and any([streaks.recount(player.pk), medals.recount(player)])

    def withdraw(self, player: LockedPlayer) -> None:
        attempts.announce_leaderboards_of(player)
        medals.forget(player)
