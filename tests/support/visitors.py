"""Someone who uses the public routes and sockets, with cookies and CSRF as a browser has them."""

import contextlib
import json

import httpx
from websockets.sync.client import connect

from game import Position
from snowberry.demo.own_wins import own_win
from solver import solve

PASSWORD = "a warm plaid blanket"
RANKED_KINDS = ("daily", "race", "climb")


def winning_line(game):
    """A ranked game gets a win of its own, since a copy would be held. It is the same each time."""
    position = Position.from_json(game["position"])
    if game["kind"] in RANKED_KINDS:
        return own_win(position, game["id"], skill=0.7)
    return solve(position).notation.split()


def batch(game, moves, pace=1000):
    actions = [{"do": do, "at": game["played_ms"] + pace * n} for n, do in enumerate(moves, 1)]
    return {"seq": game["seq"], "actions": actions}


class Visitor(httpx.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, trust_env=False, verify=False, timeout=60, **options)
        self._sockets = contextlib.ExitStack()
        self.get("/")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._sockets.close()
        self.close()

    def api(self, method, path, body=None, **options):
        token = {"X-CSRFToken": self.cookies["csrftoken"]}
        address = path if path.startswith("http") else f"/api/v1/{path}"
        return self.request(method, address, json=body, headers=token, **options)

    def ok(self, method, path, body=None):
        response = self.api(method, path, body)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def read(self, path):
        return self.ok("GET", path)

    def refused(self, method, path, body=None):
        response = self.api(method, path, body)
        assert response.json()["detail"], response.text
        return response.status_code, response.json()["code"]

    def form(self, path, **fields):
        return self.post(path, data={"csrfmiddlewaretoken": self.cookies["csrftoken"], **fields})

    def sign_up(self, name, **fields):
        response = self.form("/accounts/signup/", username=name, password1=PASSWORD, **fields)
        assert response.status_code == 302, response.text
        return self

    def sign_in(self, name, password=PASSWORD):
        response = self.form("/accounts/login/", login=name, password=password)
        assert response.status_code == 302, response.text
        return self

    def proved(self, password=PASSWORD):
        """Gives the fresh proof that an admin's or a moderator's pages ask for."""
        assert self.form("/accounts/prove/", password=password).status_code == 302
        return self

    def sign_out(self):
        assert self.form("/accounts/logout/").status_code == 302

    def take_cookies_of(self, other):
        """Becomes that browser as it is now, as if the answer to its next request were lost."""
        self.cookies = other.cookies
        return self

    def device_id(self):
        return self.read("me/devices/")["results"][0]["id"]

    def deal(self, deal="ms-1"):
        return self.ok("POST", "games/", {"deal": deal})

    def start_daily(self):
        return self.ok("POST", "daily/today/attempt/")

    def game(self, game):
        return self.read(f"games/{game['id']}/")

    def act(self, game, *moves, pace=1000):
        return self.ok("POST", f"games/{game['id']}/actions/", batch(game, moves, pace))

    def win(self, game, pace=1000):
        return self.act(game, *winning_line(game), pace=pace)

    def resign(self, game):
        return self.ok("POST", f"games/{game['id']}/resign/")

    def challenge(self, won):
        return self.ok("POST", "challenges/", {"game": won["id"]})

    def found_league(self, *mates, name="Cabin"):
        league = self.ok("POST", "leagues/", {"name": name})
        for mate in mates:
            mate.join(league)
        return league

    def join(self, league):
        return self.ok("POST", f"invitations/{league['invite']}/")

    def notices(self):
        return [notice["text"] for notice in self.read("inbox/")["results"]]

    def cookie_header(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def socket(self, path, url=None, language="en", **options):
        address = str(url or self.base_url).rstrip("/").replace("http", "ws", 1)
        headers = self.cookie_header() | {"Accept-Language": language}
        socket = connect(
            f"{address}/ws/v1/{path}", additional_headers=headers, proxy=None, **options
        )
        return self._sockets.enter_context(socket)


def hear(socket, kind=None, where=lambda frame: True):
    """The next frame, or the next of a type that passes a test."""
    while True:
        frame = json.loads(socket.recv(timeout=60))
        if kind in (None, frame["type"]) and where(frame):
            return frame


def tell(socket, game, *moves):
    socket.send(json.dumps({"type": "actions", **batch(game, moves)}))
