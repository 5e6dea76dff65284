"""The ASGI application: sockets on the event loop, and HTTP on a fixed number of threads."""

import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created

from snowberry.connections import limit_statements
from snowberry.platform import distance

HTTP_THREADS = 4


def _build() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snowberry.settings")
    connection_created.connect(limit_statements)
    connection_created.connect(distance.measure)
    site = get_wsgi_application()

    from snowberry.club.socket_gate import behind_gate
    from snowberry.hosting.bridge import Bridge
    from snowberry.hosting.edge import Edge
    from snowberry.hosting.proxies import watch_sockets
    from snowberry.hosting.shared_answers import SharedAnswers
    from snowberry.urls import socket_patterns

    http = SharedAnswers(Edge(Bridge(site, HTTP_THREADS)))
    return ProtocolTypeRouter(
        {"http": http, "websocket": watch_sockets(behind_gate(socket_patterns))}
    )


application = _build()
