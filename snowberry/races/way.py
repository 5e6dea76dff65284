from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy

from snowberry.play.models import Game, LockedGame
from snowberry.play.standings import remove_barred_wins
from snowberry.play.terms import Clock, Help, Terms
from snowberry.play.ways import Places, Way
from snowberry.players.data import Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.races import entering, history, queries, receivers, scoring, shapes


@register
class Racing(Way):
    kind, title = "race", gettext_lazy("Race")
    terms = Terms(Clock.SERVER, Help.NONE, kept_secret=True)

    def on_end(self, game: LockedGame, now: datetime) -> None:
        scoring.record(game, now)

    def has_rivals(self, game: Game) -> bool:
        return not queries.is_against_computers(game)

    def on_overruled(self, win: LockedGame) -> None:
        scoring.follow_ruling(win)

    def places_in(self, event: str) -> Places:
        return scoring.places_to_rate(event)

    def home(self, player: Player | None, now: datetime) -> dict[str, Any]:
        if player and (found := queries.next_race(player, now)):
            race, is_joined = found
            return {"race": shapes.next_race(race, now, is_joined)}
        return {}

    def download(self, player: Player) -> Sections:
        return {"races": history.for_download(player)}

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        entering.hand_over_entries(guest, player)
        remove_barred_wins(player, self)
        receivers.follow_player(player)

    def withdraw(self, player: LockedPlayer) -> None:
        entering.give_up_entries(player.race_entries.all())
