import itertools

from snowberry.play import counting
from snowberry.play.models import Game
from snowberry.players.data import PlayerData, register
from snowberry.players.locks import LockedPlayer

GAMES_AT_ONCE = 20
ACTIONS_AT_ONCE = 800


@register
class GameData(PlayerData):
    def adopt(self, guest: LockedPlayer, player: LockedPlayer) -> None:
        guest.games.update(player=player)
        counting.merge(guest, player)

    def recount(self, player: LockedPlayer) -> bool:
        return counting.recount(player.pk)

    def erase_some(self, player: LockedPlayer) -> bool:
        # They are locked, since a routine move takes no lock on its player.
        games = list(player.games.select_for_update().values_list("pk", "seq")[: GAMES_AT_ONCE + 1])
        earlier_actions = itertools.accumulate((seq for _, seq in games), initial=0)
        some = [
            key
            for (key, _), actions in zip(games[:GAMES_AT_ONCE], earlier_actions, strict=False)
            if actions < ACTIONS_AT_ONCE
        ]
        Game.objects.filter(pk__in=some).only("pk").delete()
        return len(some) < len(games)
