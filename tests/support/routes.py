"""Every route of the site, as Django's own table has them."""

import re
from uuid import uuid4

from django.urls import URLPattern, get_resolver


def every_route(patterns=None, before=""):
    """Yields each route as it is written, with its pattern."""
    for each in patterns or get_resolver().url_patterns:
        route = before + str(each.pattern)
        if isinstance(each, URLPattern):
            yield route, each
        else:
            yield from every_route(each.url_patterns, route)


def address_of(route):
    """Returns an address that the route serves, with made-up ids."""
    address = re.sub(r"<uuid:\w+>", str(uuid4()), route)
    address = re.sub(r"\(\?P<app_label>.*?\)", "players", address)
    return "/" + re.sub(r"\(\?P<.*?\)|<.*?>", "1", address).replace("^", "").rstrip("$")
