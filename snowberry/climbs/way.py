from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy

from snowberry.climbs import actions, queries, scores, shapes
from snowberry.play.models import LockedGame
from snowberry.play.standings import remove_barred_wins
from snowberry.play.terms import Clock, Help, Terms
from snowberry.play.ways import RankKey, Way
from snowberry.players.data import Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class Climbing(Way):
    kind, title = "climb", gettext_lazy("Climb")
    terms = Terms(Clock.SERVER, Help.NONE, undo=False, kept_secret=True)

    def on_end(self, game: LockedGame, now: datetime) -> None:
        actions.record_result(game, now)

    def on_overruled(self, win: LockedGame) -> None:
        actions.follow_ruling(win)

    def scores(self, player: Player) -> dict[str, RankKey]:
        return scores.earned(player)

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        climb = queries.under_way(player) if player else None
        return {"climb": climb and shapes.ClimbUnderWay(id=climb.pk, length=climb.length)}

    def download(self, player: Player) -> Sections:
        return {"climbs": queries.for_download(player)}

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        actions.hand_over(guest, player)
        remove_barred_wins(player, self)

    def withdraw(self, player: LockedPlayer) -> None:
        actions.free_deals(player)
