"""A race through its public routes."""

from datetime import datetime, timedelta
from uuid import UUID

from game import Position
from snowberry.demo.own_wins import own_win


def short_line(game):
    """A win of one's own, short enough that a minute is a believable time for it."""
    return own_win(Position.from_json(game["position"]), game["id"], skill=1)


class Race:
    def __init__(self, host, *others, **terms):
        self.host = host
        self.id = host.ok("POST", "races/", {"deals": 1, "minutes": 10} | terms)["id"]
        self.path = f"races/{self.id}/"
        for player in others:
            self.send(player, "join")

    @classmethod
    def named(cls, race_id, reader):
        """One that was made some other way."""
        race = cls.__new__(cls)
        race.host, race.id, race.path = reader, race_id, f"races/{race_id}/"
        return race

    def send(self, player, verb, **body):
        return player.ok("POST", f"{self.path}{verb}/", body)

    def refused(self, player, verb, **body):
        return player.refused("POST", f"{self.path}{verb}/", body)

    def read(self, player=None):
        return (player or self.host).read(self.path)

    def game(self, player):
        return self.read(player)["game"]

    def place_of(self, player):
        return f"{self.path}players/{self.read(player)['you']['id']}/"

    def table(self, *fields, viewer=None):
        return [tuple(row[name] for name in fields) for row in self.read(viewer)["players"]]

    def win(self, player):
        game = self.game(player)
        return player.act(game, *short_line(game))

    def resign(self, player):
        return player.resign(self.game(player))

    def began_ago(self, site, minutes=2):
        """Moves a real server's started race back, past its countdown and a held win's time."""
        race, key = self.read(), UUID(self.id).hex
        times = {
            name: f"{datetime.fromisoformat(race[name]) - timedelta(minutes=minutes):%F %T.%f}"
            for name in ("starts_at", "ends_at")
        }
        since = f"joined_at = '{times['starts_at']}', seen_at = '{times['starts_at']}'"
        site.sql(f"UPDATE races_entry SET {since} WHERE race_id = '{key}'")
        changes = ", ".join(f"{name} = '{moment}'" for name, moment in times.items())
        site.sql(f"UPDATE races_race SET {changes} WHERE id = '{key}'")
