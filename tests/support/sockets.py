"""Sockets served in the test's own process, with polling off."""

import asyncio
import contextlib
import json
import queue
import threading

import pytest
from django.db import connection

from snowberry.club.socket_gate import behind_gate
from snowberry.platform.sockets import feeds, threads
from snowberry.urls import socket_patterns


class Socket:
    def __init__(self, loop, database, visitor, path):
        self._loop, self._database = loop, database
        self._incoming, self._said = asyncio.Queue(), queue.Queue()
        self._incoming.put_nowait({"type": "websocket.connect"})
        self._last = None
        cookies = visitor.cookie_header()["Cookie"].encode()
        scope = {
            "type": "websocket",
            "path": f"/ws/v1/{path}",
            "query_string": b"",
            "headers": [(b"host", b"localhost"), (b"cookie", cookies)],
        }
        serving = behind_gate(socket_patterns)(scope, self._incoming.get, self._send)
        self._serving = asyncio.run_coroutine_threadsafe(serving, loop)

    async def _send(self, message):
        if "text" in message:
            self._said.put(json.loads(message["text"]))
        elif "code" in message:
            self._said.put({"closed": message["code"]})

    def comes_to(self, **fields):
        """Waits until the newest frame has these fields, and gives it."""
        self._database.release()
        try:
            while not (self._last and fields.items() <= self._last.items()):
                self._last = self._said.get(timeout=30)
            return self._last
        except queue.Empty:
            pytest.fail(f"Expected {fields}, and last heard {self._last}.")
        finally:
            self._database.acquire()

    def send(self, text):
        frame = {"type": "websocket.receive", "text": text}
        self._loop.call_soon_threadsafe(self._incoming.put_nowait, frame)

    def close(self):
        self._loop.call_soon_threadsafe(self._incoming.put_nowait, {"type": "websocket.disconnect"})
        self._serving.result(timeout=30)


@contextlib.contextmanager
def served(monkeypatch):
    """Sockets use the database only while the test waits: SQLite in memory has no queue."""
    database, loop, sockets = threading.Lock(), asyncio.new_event_loop(), []

    def run_in_turn(work, args):
        with database:
            try:
                return work(*args)
            finally:
                connection.close()

    def open_socket(visitor, path):
        sockets.append(Socket(loop, database, visitor, path))
        return sockets[-1]

    async def finish():
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    monkeypatch.setattr(threads, "_run", run_in_turn)
    monkeypatch.setattr(feeds, "POLL_SECONDS", 3600)
    monkeypatch.setattr(feeds, "PAUSE_SECONDS", 0)
    monkeypatch.setattr("snowberry.races.consumers.PAUSE_SECONDS", 0)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    with database:
        yield open_socket
    for socket in sockets:
        socket.close()
    asyncio.run_coroutine_threadsafe(finish(), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()
