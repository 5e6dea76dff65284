"""One player's game in each way to play, with the people who might learn something of it.

The rival and the mate share a league with the player. Where a way gives several people one deal,
the rival is still playing it and the mate has given it up. Neither makes a move.
"""

from django.utils import timezone

from snowberry.deals.models import Deal
from snowberry.play.models import Game
from snowberry.puzzles import supply
from snowberry.puzzles.models import Drill
from tests.support.puzzles import FINISH
from tests.support.racing import Race


class Scene:
    def __init__(self, viewers, clock, workers):
        self.player, self.rival, self.mate = (viewers[each] for each in ("player", "rival", "mate"))
        self.clock, self.workers = clock, workers
        league = self.player.found_league(self.rival, self.mate)
        self.names = {"league_id": league["id"], "name": "player", "other": "shortest"}
        """What stands for each name in a route's braces. A route that lacks one is not asked."""
        self.games = {}
        self.player.ok("PATCH", "me/", {"allow_watching": True})
        self.deal_out()
        self.game = self.games[self.player]
        if self.mate in self.games:
            self.mate.resign(self.games[self.mate])
        self.deal = Game.objects.get(pk=self.game["id"]).deal
        self.line = self.deal.line.split()
        # With par proved, the player's win is a perfect game.
        Deal.objects.filter(pk=self.deal.pk).update(at_least=len(self.line))
        self.game = self.player.act(self.game, self.line[0])
        self.at = f"games/{self.game['id']}/"

    def in_play(self):
        pass

    def assisted(self):
        self.player.ok("POST", f"{self.at}hint/", {"accept_assisted": True})
        self._give_away()

    def won(self):
        self.clock.wait(minutes=2)
        assert self.player.act(self.game, *self.line[1:])["status"] == "won"
        self._give_away()

    def resigned(self):
        self.player.resign(self.game)
        self._give_away()

    def out_of_time(self):
        self.clock.wait(hours=26)
        self._give_away()

    def _give_away(self):
        """The player tries all that would show the game to others, and may be refused."""
        self.player.api("PATCH", self.at, {"shared": True})
        challenge = self.player.api("POST", "challenges/", {"game": self.game["id"]})
        if challenge.is_success:
            self.names["challenge_id"] = challenge.json()["id"]
        self.player.api("POST", f"{self.at}review/")
        self.workers("coach")


class Casual(Scene):
    def deal_out(self):
        self.games[self.player] = self.player.ok("POST", "games/", {"pick": "winnable"})


class Practice(Scene):
    def deal_out(self):
        source = self.player.ok("POST", "games/", {"pick": "winnable"})
        path = f"games/{source['id']}/practice/"
        self.games[self.player] = self.player.ok("POST", path, {"seq": 0})


class Daily(Scene):
    def deal_out(self):
        self.games = {each: each.start_daily() for each in (self.player, self.rival, self.mate)}
        self.names["date"] = self.games[self.player]["daily"]
        self.names["rival_id"] = self.player.read("me/")["id"]

    def after_the_close(self):
        self.won()
        self.clock.wait(hours=26)


class Racing(Scene):
    def deal_out(self):
        race = Race(self.player, self.rival, self.mate)
        racer = race.send(self.player, "start")["you"]
        self.clock.wait(seconds=5)
        self.games = {each: race.game(each) for each in (self.player, self.rival, self.mate)}
        self.names |= {"race_id": race.id, "racer_id": racer["id"], "index": 0}

    def after_the_close(self):
        self.won()
        self.rival.resign(self.games[self.rival])
        self._give_away()


class Climb(Scene):
    def deal_out(self):
        climb = self.player.ok("POST", "climbs/")
        self.games[self.player], self.names["climb_id"] = climb["game"], climb["id"]


class Puzzle(Scene):
    def deal_out(self):
        supply.store(FINISH)
        for each in (self.player, self.rival, self.mate):
            self.games[each] = each.ok("POST", "puzzles/attempts/")["game"]
        self.names["attempt_id"] = self.games[self.player]["id"]


class Drilling(Puzzle):
    def deal_out(self):
        source = Game.objects.get(pk=self.player.resign(self.player.deal())["id"])
        puzzle = supply.store(FINISH)
        alike = {name: getattr(puzzle, name) for name in ("kind", "board", "goal", "solution")}
        due = {"due_at": timezone.now(), "key": "finish", "seq": 1}
        Drill.objects.create(player=source.player, source=source, **alike, **due)
        attempt = self.player.ok("POST", "puzzles/drills/")
        self.games[self.player], self.names["attempt_id"] = attempt["game"], attempt["id"]


SCENES = {
    "casual": Casual,
    "practice": Practice,
    "daily": Daily,
    "race": Racing,
    "climb": Climb,
    "puzzle": Puzzle,
    "drill": Drilling,
}
