"""The reads that `tenfold` makes. A name in braces stands for a row that it has stored."""

from typing import NamedTuple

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

    def __str__(self) -> str:
        route = self.route.replace("{date}", self.date).replace("_id}", "}")
        return route + self.query + ("" if self.reader == "veteran" else f", as a {self.reader}")


_LEAGUE, _RACE = "leagues/{league_id}/", "races/{race_id}/"
_PLAIN = [
    *("/", "/daily", "me/", "me/glance/", "me/guest-games/latest/", "me/stats/", "me/numbers/"),
    *("me/pocket/", "me/coaching/", "me/calendar/", "me/climbing/", "me/puzzles/", "games/"),
    *(f"games/{{game_id}}/{part}" for part in ("", "actions/", "challenge/", "review/")),
    *(f"daily/{{date}}/{part}" for part in ("", "leaderboard/", "ghosts/", "ghosts/{rival_id}/")),
    *("standings/", "climbs/{climb_id}/", "climbs/standings/", "inbox/", "inbox/unread/"),
    *("puzzles/attempts/{attempt_id}/", "puzzles/attempts/{attempt_id}/explanation/"),
    *("players/{name}/", "players/{name}/calendar/", "challenges/", "challenges/{challenge_id}/"),
    *("leagues/", "invitations/{token}/", "tournaments/", "tournaments/calendar.ics", "races/"),
    *(_LEAGUE + part for part in ("", "standings/", "champions/", "tournaments/")),
    _LEAGUE + "daily/{date}/members/",
    *(_RACE + part for part in ("", "qr/", "players/", "players/{racer_id}/deals/{index}/")),
]
READS = [
    *map(Read, _PLAIN),
    Read("daily/{date}/post-mortem/", date="yesterday"),
    Read(f"{_LEAGUE}calendar.ics", "?key={calendar_key}"),
    # The same routes where they run other queries. The mate has not yet played today.
    Read("/daily", reader="mate"),
    Read("players/{name}/", reader="mate"),
    Read("daily/{date}/", date="yesterday"),
    Read("daily/{date}/leaderboard/", "?by=moves"),
    Read("standings/", "?period=month"),
    Read("climbs/standings/", "?of=ever"),
    Read("challenges/", "?side=received"),
    Read("races/", "?game={race_game_id}"),
    Read("games/", "?status=playing"),
    Read("games/", "?status=abandoned"),
    Read("games/", "?kind=daily"),
]
