"""A real OpenID Connect provider, on loopback."""

import contextlib
import html
import os
import re
import threading
from unittest import mock
from wsgiref.simple_server import WSGIRequestHandler, make_server

import httpx
import oidc_provider_mock


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def provider():
    """Yields its issuer."""
    with (
        mock.patch.dict(os.environ, AUTHLIB_INSECURE_TRANSPORT="1", NO_PROXY="127.0.0.1"),
        make_server("127.0.0.1", 0, oidc_provider_mock.app(), handler_class=_Quiet) as server,
    ):
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def trip(browser, subject, page="/accounts/openid/start/", **fields):
    """Goes to the provider, answers there, and returns the address that it leads back to."""
    leaving = browser.form(page, **fields).text
    there = html.unescape(re.search(r'href="(http://127[^"]+)"', leaving)[1])
    answer = {"sub": subject} if subject else {"action": "deny"}
    return httpx.post(there, data=answer, trust_env=False).headers["location"]
