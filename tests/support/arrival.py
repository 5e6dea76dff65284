"""What a returning browser asks for on its way into the daily.

The load benchmark asks for the same, and a test compares these with a real browser's requests.
"""

import re

PAGE = ("/daily", "/service-worker.js")
LEADERBOARD, START = "daily/{day}/?by=time", "/api/v1/daily/{day}/attempt/"
"""The page has told the browser its date."""
STARTED = re.compile(rb'(?<=\\"started\\":)\d+')
CROWD = 100


def follows_leaderboard(page):
    """Says whether that page opens the socket at once. In a crowd it first waits five seconds."""
    return int(STARTED.search(page)[0]) <= CROWD
