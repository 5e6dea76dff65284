"""Every read of a site with a long past. A name in braces stands for a row of that past."""

from typing import NamedTuple

from django.test import Client

API = "/api/v1/"
LEFT_OUT = {
    "me/games.json": "a download is meant to grow",
    "me/games.csv": "a download is meant to grow",
    "games/{game_id}/review/tries/": "it reads what a review does, and the rest is a search",
}


class Read(NamedTuple):
    route: str
    """As the schema has it, or a page's path."""
    query: str = ""
    reader: str = "veteran"
    date: str = "today"
    game: str = "game_id"

    def __str__(self) -> str:
        route = self.route.replace("{date}", self.date).replace("_id}", "}")
        return route + self.query + ("" if self.reader == "veteran" else f", as a {self.reader}")


_LEAGUE, _RACE = "leagues/{league_id}/", "races/{race_id}/"
_PLAIN = [
    *("/", "/daily", "me/", "me/glance/", "me/guest-games/latest/", "me/stats/", "me/numbers/"),
    *("me/pocket/", "me/coaching/", "me/calendar/", "me/climbing/", "me/puzzles/", "games/"),
    *(f"games/{{game_id}}/{part}" for part in ("", "actions/", "challenge/", "review/")),
    *(f"games/{{game_id}}/{part}" for part in ("replay/", "comparisons/", "comparisons/{other}/")),
    *(f"daily/{{date}}/{part}" for part in ("", "leaderboard/", "ghosts/", "ghosts/{rival_id}/")),
    *("standings/", "climbs/{climb_id}/", "climbs/standings/", "inbox/", "inbox/unread/"),
    *("puzzles/attempts/{attempt_id}/", "puzzles/attempts/{attempt_id}/explanation/"),
    *("players/{name}/", "players/{name}/calendar/", "challenges/", "challenges/{challenge_id}/"),
    *("daily/{date}/mates/", "me/history/", "me/progress/", "me/next-step/", "me/reminders/"),
    "me/devices/",
    *("desk/cases/", "desk/cases/{case_id}/"),
    *("leagues/", "invitations/{token}/", "tournaments/", "tournaments/calendar.ics", "races/"),
    *(_LEAGUE + part for part in ("", "standings/", "champions/", "tournaments/")),
    _LEAGUE + "daily/{date}/members/",
    *(_RACE + part for part in ("", "qr/", "players/", "players/{racer_id}/deals/{index}/")),
]
READS = [
    *map(Read, _PLAIN),
    Read("daily/{date}/post-mortem/", date="yesterday"),
    Read(f"{_LEAGUE}calendar.ics", "?key={calendar_key}"),
    Read("games/{game_id}/check/", game="win_id"),
    # The same routes where they run other queries. The mate has not yet played today.
    Read("/daily", reader="mate"),
    Read("players/{name}/", reader="mate"),
    Read("daily/{date}/", date="yesterday"),
    Read("daily/{date}/leaderboard/", "?by=moves"),
    Read("daily/{date}/leaderboard/", "?regulars=true"),
    Read("standings/", "?period=month"),
    Read("climbs/standings/", "?of=ever"),
    Read("challenges/", "?side=received"),
    Read("races/", "?game={race_game_id}"),
    Read("games/", "?status=playing"),
    Read("games/", "?status=abandoned"),
    Read("games/", "?kind=daily"),
    *(Read("me/history/", f"?sort={sort}") for sort in ("fastest", "least_accurate")),
    *(Read("me/history/", f"?challenge={side}") for side in ("sent", "received")),
    Read("me/history/", "?worth_reviewing=true"),
    Read("me/history/", "?deal_of={game_id}"),
    Read("me/progress/", "?by=month"),
]


class Readers:
    def __init__(self, history):
        self._clients = {"veteran": Client(), "mate": Client()}
        for client, player in zip(self._clients.values(), history.club, strict=False):
            client.force_login(player)
            client.defaults["HTTP_HOST"] = "localhost"
        self._names = dict(history.names)
        tournaments = self.get(Read("leagues/{league_id}/tournaments/")).json()
        self._names["calendar_key"] = tournaments["calendar"].partition("key=")[2]

    def get(self, read: Read):
        path = read.route.replace("{date}", f"{{{read.date}}}") + read.query
        path = path.replace("{game_id}", f"{{{read.game}}}")
        address = (path if path.startswith("/") else API + path).format(**self._names)
        response = self._clients[read.reader].get(address)
        assert response.status_code == 200, f"{read}: {response.status_code} {response.text}"
        return response

    def unread_routes(self) -> set[str]:
        paths = self.get(Read("schema/")).json()["paths"]
        routes = {path.removeprefix(API) for path, methods in paths.items() if "get" in methods}
        return routes - {read.route for read in READS} - LEFT_OUT.keys()
