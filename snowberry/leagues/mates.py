"""How a player's mates did on a day, whichever league they share."""

from snowberry.daily.models import Day
from snowberry.leagues import shapes
from snowberry.leagues.days import place_of, state_of
from snowberry.membership.models import Membership
from snowberry.play.models import Game
from snowberry.players.models import Player

MOST_LISTED = 5


def mates_on(day: Day, player: Player) -> shapes.Mates:
    shared = Membership.objects.filter(
        league__in=player.memberships.values("league"), player__is_active=True
    ).exclude(player=player)
    columns = ("player", "player__username", "player__simulated", "league")
    mates = {player_id: rest for player_id, *rest in shared.order_by("pk").values_list(*columns)}
    # With a join, PostgreSQL would expect so many of these in a crowd that it read every game.
    game_ids = list(day.attempts.filter(player__in=mates).values_list("game", flat=True))
    played = Game.objects.filter(pk__in=game_ids).defer("position", "line")
    games = {game.player_id: game for game in played}
    results = []
    for player_id in sorted(mates, key=lambda each: place_of(games.get(each)))[:MOST_LISTED]:
        name, simulated, league_id = mates[player_id]
        state = state_of(games.get(player_id))
        ms = games[player_id].elapsed_ms if state == "ranked" else None
        results.append(
            shapes.Mate(
                player=name, simulated=simulated, league=league_id, state=state, elapsed_ms=ms
            )
        )
    return shapes.Mates(count=len(mates), results=results)
