from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.profiles import queries
from snowberry.profiles.models import StoredCareer


@register
class ProfileData(PlayerData):
    def download(self, player: Player) -> Sections:
        return {"profile": (queries.profile_of(each, viewer=each) for each in [player])}

    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        """The guest's games may be older than the last one in the stored sum."""
        StoredCareer.objects.filter(player=player).delete()
