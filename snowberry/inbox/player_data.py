from snowberry.inbox import actions, queries
from snowberry.platform.api.paging import each_of
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class InboxData(PlayerData):
    def download(self, player: Player) -> Sections:
        return {"inbox": map(queries.as_notice, each_of(queries.notices_of(player), "id"))}

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        actions.hand_over(guest, player)

    def erase_some(self, player: LockedPlayer) -> bool:
        """This is no `withdraw`: until the name has gone, notices can still come or tell of it."""
        actions.forget(player)
        return False
