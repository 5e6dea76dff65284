from snowberry.platform.api.paging import each_of
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.rankings import actions, ratings

CHANGES_AT_ONCE = 500
_OF_A_CHANGE = ("kind", "event", "at", "before", "after", "provisional", "share")


@register
class RankingData(PlayerData):
    def download(self, player: Player) -> Sections:
        own = player.ratings.order_by("kind")
        return {
            "ratings": own.values("kind", "mu", "sigma", "results", "best"),
            "rating_changes": (
                {field: getattr(change, field) for field in _OF_A_CHANGE}
                for change in each_of(player.rating_changes.all(), "id")
            ),
        }

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        ratings.hand_over(guest, player)

    def recount(self, player: LockedPlayer) -> bool:
        return actions.recount(player)

    def withdraw(self, player: LockedPlayer) -> None:
        actions.forget(player)

    def erase_some(self, player: LockedPlayer) -> bool:
        some = player.rating_changes.values("pk")[:CHANGES_AT_ONCE]
        return player.rating_changes.filter(pk__in=some).delete()[0] == CHANGES_AT_ONCE
