"""A daily, a race and a challenge under way on several hosts, and what must be true afterwards."""

import contextlib
import time
from itertools import chain
from typing import NamedTuple

from game import Move, Position
from tests.support.hosts.pages import BoardPage, GamePage, RacePage
from tests.support.processes import wait_for
from tests.support.racing import Race
from tests.support.visitors import batch, winning_line

BELIEVABLE_MINUTES = 10
"""The ranked games are made this old, so that no win is held for its speed."""
_PACERS = 2


class News(NamedTuple):
    """What a page shows if it is live."""

    made_at: float
    started: int
    racer: str
    cards_home: int
    race_state: str


def _pace(pacer, game, line):
    """At each step a racer who has no page plays on until more cards are home."""
    position = Position.from_json(game["position"])
    for count, move in enumerate(line, start=1):
        position = position.after([Move.parse(move)])
        if (home := _cards_home(position.to_json())) > _cards_home(game["position"]):
            moves = batch(game, line[game["seq"] : count])
            game = _until_taken(pacer, f"games/{game['id']}/actions/", moves)
            yield pacer.name, home


def _until_taken(player, path, body=None):
    """The proxy does not send a body to a second host, so a client has to try again."""

    def try_once():
        answer = player.api("POST", path, body)
        assert answer.is_success or answer.status_code in (502, 503, 504), answer.text
        return answer.is_success and answer.json()

    return wait_for(try_once, f"{path} to be taken")


def _cards_home(position):
    return sum(position["home"].values())


class Playing(contextlib.ExitStack):
    """Each has `size` simulated players, and as many again watch the board and the race."""

    def __init__(self, site, size):
        super().__init__()
        self.site = site
        self.dailies = [self.start_daily() for _ in range(size)]
        self.answers = self._start_challenge(size)
        self.racers = self._start_race(size)
        self._newcomers = [site.account() for _ in range(size + 1)]
        self.games = [*self.dailies, *self.answers, *self.racers]
        self.pages = [
            *self.games,
            *(BoardPage(site.visitor(), "daily/today/") for _ in range(size)),
            *(RacePage(site.visitor(), self.race.path) for _ in range(size)),
            *(RacePage(each.visitor, self.race.path) for each in self.racers),
        ]

    def begin(self):
        for page in self.pages:
            self.open(page)
        for page in self.games:
            page.play_slowly()

    def open(self, page):
        self.callback(page.close)
        page.open()

    def start_daily(self):
        player = self.site.account()
        return GamePage(player, self.site.backdate_start(player.start_daily(), BELIEVABLE_MINUTES))

    def take_in(self, daily):
        """Adds a game from `start_daily` to those that are watched and checked."""
        for pages in (self.dailies, self.games, self.pages):
            pages.append(daily)
        self.open(daily)

    def _start_challenge(self, size):
        self.challenger = self.site.account()
        won = self.challenger.win(self.challenger.deal())
        path = f"challenges/{self.challenger.challenge(won)['id']}/"
        players = [self.site.account() for _ in range(size)]
        return [GamePage(each, each.ok("POST", path)) for each in players]

    def _start_race(self, size):
        players = [self.site.account() for _ in range(_PACERS + size)]
        self.race = Race(*players, minutes=60)
        self.race.send(players[0], "start")
        self.race.began_ago(self.site, BELIEVABLE_MINUTES)
        pacers = [(each, self.race.game(each)) for each in players[:_PACERS]]
        self._pacing = chain(*(_pace(each, game, winning_line(game)) for each, game in pacers))
        return [GamePage(each, self.race.game(each)) for each in players[_PACERS:]]

    def make_news(self, *, end_the_race=False):
        """Changes the day's board and the race. There is enough for `size + 1` calls."""
        made_at = time.monotonic()
        _until_taken(self._newcomers.pop(), "daily/today/attempt/")
        ((started,),) = self.site.sql("SELECT count(*) FROM daily_attempt")
        if end_the_race:
            *_, last = self._pacing
            return News(made_at, started, *last, "finished")
        return News(made_at, started, *next(self._pacing), "running")

    def wait_until_shown(self, news, pages=None):
        """Returns when the last page of each kind came to show the news."""
        behind, shown_at = list(pages or self.pages), {}

        def catch_up():
            for page in [each for each in behind if each.shows(news)]:
                shown_at[type(page)] = time.monotonic()
                behind.remove(page)
            return not behind

        try:
            wait_for(catch_up, "every page to be live")
        except TimeoutError as error:
            error.add_note(f"Behind: {behind}. Refusals: {self.refusals()}")
            raise
        return shown_at

    def refusals(self):
        return [fault for page in self.games for fault in page.faults]

    def finish(self):
        """Everyone wins, and the workers settle what follows."""
        for page in self.games:
            page.win()
        wait_for(lambda: all(page.has_won for page in self.games), "the wins")
        list(self._pacing)
        rated = f"SELECT 1 FROM rankings_ratingchange WHERE event = 'race {self.race.id}'"
        wait_for(lambda: self.site.sql(rated), "the race's ratings", seconds=120)

    def games_with_a_wrong_log(self):
        log = """SELECT "do", at FROM play_action WHERE game_id = '{id}' ORDER BY seq"""
        return [
            page.game["id"]
            for page in self.games
            if self.site.sql(log.format(**page.game)) != [(a["do"], a["at"]) for a in page.actions]
        ]

    def settled(self):
        """Returns, for each thing that a win earns, how many there are and how many are due."""
        racers, dailies = len(self.racers) + _PACERS, len(self.dailies)
        wins = len(self.games) + _PACERS + 1  # The challenger won too.
        counts = {
            "results": ("count(*) FROM play_result", wins),
            "wins in statistics": ("sum(won) FROM play_totals", wins),
            "placings": ("count(*) FROM daily_placing", dailies),
            "ranks in the race": ("count(rank) FROM races_entry", racers),
            "rating changes": ("count(*) FROM rankings_ratingchange", racers),
            "rated results": ("sum(results) FROM rankings_rating", racers),
        }
        found = {
            name: (self.site.sql(f"SELECT {query}")[0][0], due)
            for name, (query, due) in counts.items()
        }
        return found | {
            "scores on the board": (self.challenger.read("daily/today/")["ranked"], dailies),
            "notices": (len(self.challenger.notices()), len(self.answers)),
        }

    def corrections(self):
        """Returns what a recount of the statistics, scores, ranks and ratings had to correct."""
        lines = self.site.manage("recount").splitlines()
        return [line for line in lines if not line.endswith("; corrected 0.")]
