"""A stand-in for a browsers' push service, on loopback, and browsers that read what it is sent."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode

HANG = "hang"


class Browser:
    def __init__(self, service_url="http://127.0.0.1:1"):
        self.path = f"/{secrets.token_hex(8)}"
        self.endpoint = service_url + self.path
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}
        self.site_key = None
        self.answers = []
        """The service gives these first, each a status with its headers, or `HANG`."""
        self.posts, self.shown = 0, []

    def subscribe(self, player, **choices):
        self.site_key = player.ok("PATCH", "me/reminders/", choices)["key"]
        assert player.ok("PUT", "me/reminders/subscription/", self.subscription)["subscribed"]
        return self

    def receive(self, headers, body):
        signed = dict(part.split("=", 1) for part in headers["Authorization"][6:].split(","))
        claims = json.loads(urlsafe_b64decode(signed["t"].split(".")[1] + "=="))
        is_for_us = signed["k"] == self.site_key and claims["aud"] + self.path == self.endpoint
        if not (is_for_us and Vapid.verify(headers["Authorization"])):
            return 403, {}
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.shown.append(json.loads(plain) | {"ttl": int(headers["TTL"])})
        return 201, {}


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.browsers, self.closing = {}, threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def browser(self):
        made = Browser(self.url)
        self.browsers[made.path] = made
        return made

    def answer(self, path, headers, body):
        browser = self.browsers[path]
        browser.posts += 1
        return browser.answers.pop(0) if browser.answers else browser.receive(headers, body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        answer = self.server.answer(self.path, self.headers, body)
        if answer == HANG:
            self.server.closing.wait()
            return
        status, headers = answer
        self.send_response(status)
        for name, value in {"Content-Length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
