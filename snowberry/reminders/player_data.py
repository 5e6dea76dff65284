from snowberry.players.data import PlayerData, Sections, register
from snowberry.players.locks import LockedPlayer
from snowberry.players.models import Player
from snowberry.reminders import shapes
from snowberry.reminders.models import Choices


@register
class ReminderData(PlayerData):
    def download(self, player: Player) -> Sections:
        chosen = Choices.objects.filter(player=player)
        return {"reminders": chosen.values(*shapes.Choices.model_fields)}

    def withdraw(self, player: LockedPlayer) -> None:
        player.subscriptions.all().delete()
