from snowberry.challenges import actions, lists
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class ChallengeData(PlayerData):
    def download(self, player: Player) -> Sections:
        return {
            "challenges_sent": lists.for_download(lists.sent_by(player)),
            "challenges_received": lists.for_download(lists.received_by(player)),
        }

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        actions.hand_over(guest, player)

    def withdraw(self, player: LockedPlayer) -> None:
        actions.withdraw_all(player)
