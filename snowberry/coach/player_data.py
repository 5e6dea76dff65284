from snowberry.coach import downloads
from snowberry.coach.models import Grade
from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player


@register
class CoachData(PlayerData):
    def download(self, player: Player) -> Sections:
        return downloads.sections_of(player)

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        Grade.objects.filter(player=guest).update(player=player)
