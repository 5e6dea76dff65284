"""Naming a device by its browser and its system, which is all that is kept of its user agent."""

import re

from django.http import HttpRequest

NAMES_KEY = "device"
"""A signed-in session keeps the two names under this key."""

# The first match counts, since each browser also claims to be those that it was built on.
_BROWSERS = {
    "Edge": r"Edg(A|iOS)?/",
    "Opera": r"OP[RT]/",
    "Samsung Internet": r"SamsungBrowser/",
    "Silk": r"Silk/",
    "Firefox": r"Firefox/|FxiOS/",
    "Chrome": r"Chrome/|CriOS/",
    "Safari": r"AppleWebKit/",
}
_SYSTEMS = {
    "iPhone": r"iPhone",
    "iPad": r"iPad",
    "Android": r"Android",
    "Windows": r"Windows",
    "Chromebook": r"CrOS",
    "Mac/iPad": r"Macintosh",  # Safari on an iPad sends exactly what it sends on a Mac.
    "Linux": r"Linux",
}


def names_of(request: HttpRequest) -> list[str | None]:
    """Returns the browser's name and the system's, with None for one that is not known."""
    agent = request.headers.get("User-Agent", "")
    return [
        next((name for name, pattern in known.items() if re.search(pattern, agent)), None)
        for known in (_BROWSERS, _SYSTEMS)
    ]
