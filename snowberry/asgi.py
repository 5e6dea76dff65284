"""The ASGI application: sockets on the event loop, and HTTP on a fixed number of threads.

Django's own ASGI handler starts a thread for each request and hops to it for each middleware. A
fixed pool costs less a request, and bounds the database connections however many players arrive.
"""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.wsgi import get_wsgi_application

HTTP_THREADS = 4


def _build() -> Any:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snowberry.settings")
    site = cast(Any, get_wsgi_application())

    from snowberry.hosting.edge import Edge
    from snowberry.urls import socket_patterns

    # An unbounded send queue, so that a slow reader never holds a thread.
    http = WSGIMiddleware(site, workers=HTTP_THREADS, send_queue_size=0)
    return ProtocolTypeRouter({"http": Edge(http), "websocket": URLRouter(socket_patterns)})


application = _build()
