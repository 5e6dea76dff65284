"""Every read of a site with a long past. A name in braces stands for a row of that past."""

import re
from typing import NamedTuple

from django.test import Client
from django.urls import resolve

from tests.support.routes import every_route

API = "/api/v1/"
LEFT_OUT = {
    r"api/v1/me/games\.(json|csv)|host/health/backups/<str:name>": "a download is meant to grow",
    r"api/v1/games/.*/tries/": "it reads what a review does, and the rest is a search",
    r"api/v1/(schema|docs)/|host/|favicon\.ico": "it reads nothing",
    r"accounts/language/|host/invitations/.*/withdraw/": "it only writes",
    r"accounts/(prove/)?openid/.*": "it needs a provider, and reads one account's row",
    r"accounts/(app|recovery-codes)/": "it needs HTTPS, and reads one account's rows",
    r"admin/.*": "Django's admin counts and sorts whole tables, and is for diagnosis",
}
"""Each key is a pattern for routes as Django has them."""
METRICS_TOKEN = "counted"
SETTINGS = {
    "EMAIL_URL": "filemail://",
    "SNOWBERRY_BACKUPS": "",
    "SNOWBERRY_METRICS_TOKEN": METRICS_TOKEN,
}
"""Some pages are served only with these."""


class Read(NamedTuple):
    route: str
    """As the schema has it, or a page's path."""
    query: str = ""
    reader: str = "veteran"
    date: str = "today"
    game: str = "game_id"
    status: int = 200

    def __str__(self) -> str:
        route = self.route.replace("{date}", self.date).replace("{game_id}", f"{{{self.game}}}")
        route = route.replace("_id}", "}")
        return route + self.query + ("" if self.reader == "veteran" else f", as a {self.reader}")


_LEAGUE, _RACE = "leagues/{league_id}/", "races/{race_id}/"
_SORTS = ("fastest", "nearest_par", "most_accurate", "least_accurate")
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
_PAGES = [
    *("/help", "/join/{token}", "/challenge/{challenge_id}", "/races/{race_id}", "/privacy"),
    *("/offline.html", "/service-worker.js", "/robots.txt", "/healthz", "/metrics"),
    *(f"/accounts/{page}/" for page in ("logout", "ways-in", "email")),
    *("/accounts/password/set/", "/accounts/password/change/"),
    *("/accounts/passkeys/add/", "/accounts/passkeys/{passkey_id}/"),
    *(f"/host/{page}/" for page in ("members", "announcements", "timetable", "club", "health")),
    *(f"/host/members/{{member_id}}/{part}" for part in ("", "data/", "delete/")),
    *(f"/host/invitations/{part}" for part in ("", "{invitation_id}/", "cards/")),
    *("/host/invitations/cards/{sheet_id}/", "/host/health/backups/"),
]
_SIGNED_OUT = [
    *(f"/accounts/{page}/" for page in ("login", "signup", "signup/passkey", "inactive", "code")),
    *(f"/accounts/password/reset/{part}" for part in ("", "done/", "key/done/", "key/1-stale/")),
    *("/accounts/pair/", "/accounts/link/{card_code}/", "/invitation/{invitation_token}/"),
]
_LEADING_ON = [
    *(f"/accounts/{page}/" for page in ("prove", "prove/mail", "prove/mail/type", "staff")),
    *(f"/accounts/{page}/" for page in ("code/type", "email/confirm", "login/passkey")),
]
"""These find that the reader has no step to take there."""
READS = [
    *map(Read, _PLAIN + _PAGES),
    *(Read(page, reader="newcomer") for page in _SIGNED_OUT),
    *(Read(page, status=302) for page in _LEADING_ON),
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
    *(Read("me/history/", f"?sort={sort}") for sort in _SORTS),
    *(Read("me/history/", f"?kind={kind}") for kind in ("daily", "race")),
    *(Read("me/history/", f"?challenge={side}") for side in ("sent", "received")),
    Read("me/history/", "?worth_reviewing=true"),
    Read("me/history/", "?deal_of={game_id}"),
    *(Read("me/progress/", query) for query in ("?by=month", "?kind=daily", "?cells=2")),
    *(Read("games/{game_id}/comparisons/", game=game) for game in ("win_id", "race_game_id")),
    Read("desk/cases/", "?show=decided"),
    Read("/host/members/", "?q=member"),
]


class Readers:
    def __init__(self, history):
        alike = {"HTTP_HOST": "localhost", "HTTP_AUTHORIZATION": f"Bearer {METRICS_TOKEN}"}
        self._clients = {name: Client(**alike) for name in ("veteran", "mate", "newcomer")}
        self._clients["veteran"].force_login(history.club[0])
        self._clients["mate"].force_login(history.club[1])
        self._names = dict(history.names)
        tournaments = self.get(Read("leagues/{league_id}/tournaments/")).json()
        self._names["calendar_key"] = tournaments["calendar"].partition("key=")[2]

    def _path(self, read: Read) -> str:
        path = read.route.replace("{date}", f"{{{read.date}}}")
        path = path.replace("{game_id}", f"{{{read.game}}}")
        return (path if path.startswith("/") else API + path).format(**self._names)

    def address(self, read: Read) -> str:
        return self._path(read) + read.query.format(**self._names)

    def cookies(self) -> dict[str, dict[str, str]]:
        return {
            reader: {name: each.value for name, each in client.cookies.items()}
            for reader, client in self._clients.items()
        }

    def get(self, read: Read):
        response = self._clients[read.reader].get(self.address(read))
        assert response.status_code == read.status, f"{read}: {response.status_code}"
        return response

    def unread_routes(self) -> set[str]:
        """One read stands for all the routes of its view, such as those of the shell."""
        read = {resolve(self._path(each)).func for each in READS}
        return {
            route
            for route, pattern in every_route()
            if pattern.callback not in read
            and _answers_reads(pattern.callback)
            and not re.fullmatch("|".join(LEFT_OUT), route)
        }


def _answers_reads(view) -> bool:
    return not hasattr(view, "view_class") or hasattr(view.view_class, "get")
