"""Simulated pages. They connect, wait and try again as `frontend/src/net` does, on its timings."""

import contextlib
import json
import random
import re
import threading
import time

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from tests.support.hosts.site import URL
from tests.support.sites import ROOT
from tests.support.visitors import winning_line

MOVE_SECONDS = 1.0


def _clients_seconds(file, before):
    source = (ROOT / "frontend/src/net" / file).read_text()
    return int(re.search(rf"{re.escape(before)}([\d_]+)", source)[1]) / 1000


QUIET = _clients_seconds("heartbeat.ts", "const QUIET_MS = ")
ANSWER = _clients_seconds("heartbeat.ts", "const ANSWER_MS = ")
ACK_TIMEOUT = _clients_seconds("link.ts", "const ACK_TIMEOUT_MS = ")
HTTP_TIMEOUT = _clients_seconds("api.ts", "const TIMEOUT_MS = ")
FIRST_BACKOFF = _clients_seconds("socket.ts", "Math.min(")
LONGEST_BACKOFF = _clients_seconds("socket.ts", "2 ** failures, ")


def backoff(failures):
    return min(FIRST_BACKOFF * 2**failures, LONGEST_BACKOFF) * random.uniform(0.5, 1)


class Page:
    """Keeps a socket open, on a thread of its own."""

    def __init__(self, visitor, path):
        self.visitor, self._path = visitor, path
        self.is_closed = False
        self._socket, self._failures = None, 0

    def open(self):
        threading.Thread(target=self._keep_connected, daemon=True).start()

    def close(self):
        self.is_closed = True

    def hear(self, frame):
        raise NotImplementedError

    def on_drop(self):
        """Is called when the socket has closed, or has been given up."""

    def send(self, frame):
        """Says whether there was a connection to send it on."""
        with contextlib.suppress(OSError, WebSocketException):
            if socket := self._socket:
                socket.send(json.dumps(frame))
                return True
        return False

    def renew(self):
        if socket := self._socket:
            socket.close()

    def _keep_connected(self):
        address = f"ws{URL.removeprefix('http')}/ws/v1/{self._path}"
        options = {"open_timeout": QUIET + ANSWER, "close_timeout": 0, "ping_interval": None}
        while not self.is_closed:
            cookies = self.visitor.cookie_header()
            with (
                contextlib.suppress(OSError, WebSocketException),
                connect(address, additional_headers=cookies, proxy=None, **options) as self._socket,
            ):
                self._listen()
            self._socket = None
            self.on_drop()
            time.sleep(backoff(self._failures))
            self._failures += 1

    def _listen(self):
        while not self.is_closed:
            try:
                text = self._socket.recv(QUIET)
            except TimeoutError:
                self.send({"type": "ping"})
                text = self._socket.recv(ANSWER)
            frame = json.loads(text)
            if frame["type"] != "error":
                self._failures = 0
            self.hear(frame)


class LivePage(Page):
    """Shows only what its socket tells. The client would also poll while that is down."""

    shown = None

    def hear(self, frame):
        if frame["type"] not in ("pong", "error"):
            self.shown = frame


class BoardPage(LivePage):
    def shows(self, news):
        return self.shown and self.shown["started"] >= news.started


class RacePage(LivePage):
    def shows(self, news):
        rows = self.shown["players"] if self.shown else []
        homes = [row["cards_home"] for row in rows if row["player"] == news.racer]
        return homes and homes[0] >= news.cards_home and self.shown["state"] == news.race_state


class GamePage(Page):
    """Plays a win of its own, but holds back the last move until it is told to `win`."""

    def __init__(self, visitor, game):
        super().__init__(visitor, f"games/{game['id']}/")
        self.game, self._line = game, winning_line(game)
        self.actions, self.confirmed = [], 0
        """Every action that was made, and how many of them the server has acknowledged."""
        self.faults = []
        self._standing = 0
        self._answered_for = -1.0
        self._making = threading.Lock()
        self._wake, self._answered, self._answer = threading.Event(), threading.Event(), None

    @property
    def has_won(self):
        return self._standing == len(self._line) and self.confirmed == len(self.actions)

    def shows(self, news):
        """A game is live once it has an acknowledgement of something sent after the news."""
        return self.has_won or self._answered_for >= news.made_at

    def open(self):
        super().open()
        threading.Thread(target=self._keep_sending, daemon=True).start()

    def play_slowly(self):
        threading.Thread(target=self._keep_moving, daemon=True).start()

    def win(self):
        with self._making:
            self._make(self._line[self._standing :])
            self._standing = len(self._line)

    def hear(self, frame):
        if frame["type"] in ("ack", "error"):
            self._answer = frame
            self._answered.set()
        elif frame["type"] == "game":
            self._wake.set()

    def on_drop(self):
        self._answered.set()

    def _make(self, moves):
        first = len(self.actions)
        self.actions += [{"do": do, "at": 1000 * n} for n, do in enumerate(moves, first + 1)]

    def _keep_moving(self):
        time.sleep(random.random() * MOVE_SECONDS)
        while not self.is_closed:
            with self._making:
                left = len(self._line) - self._standing
                if left:
                    self._make(["undo" if left == 1 else self._line[self._standing]])
                    self._standing += -1 if left == 1 else 1
            time.sleep(MOVE_SECONDS)

    def _keep_sending(self):
        failures = 0
        while not self.is_closed:
            if not (unsent := self.actions[self.confirmed :]):
                time.sleep(0.05)
                continue
            sent_at = time.monotonic()
            if self._deliver({"seq": self.confirmed, "actions": unsent}):
                self.confirmed += len(unsent)
                self._answered_for, failures = sent_at, 0
            else:
                self._wake.clear()
                self._wake.wait(backoff(failures))
                failures += 1

    def _deliver(self, batch):
        """Says whether the batch was acknowledged, on the socket or else over HTTP."""
        self._answer = None
        self._answered.clear()
        if self.send({"type": "actions", **batch}) and not self._answered.wait(ACK_TIMEOUT):
            self.renew()
        if self._answer:
            return self._answer["type"] == "ack" or self._note(self._answer)
        path = f"games/{self.game['id']}/actions/"
        # The visitor may be closed under a page that is closing, which raises a RuntimeError.
        with contextlib.suppress(httpx.TransportError, RuntimeError):
            answer = self.visitor.api("POST", path, batch, timeout=HTTP_TIMEOUT)
            return answer.is_success or (answer.content and self._note(answer.json()))

    def _note(self, refusal):
        """A lost move shows here, as `out_of_sync` for the batch that follows it."""
        if refusal["code"] != "unavailable":
            self.faults.append(f"{refusal['code']}: {refusal['detail']}")
