"""What a returning browser asks for on its way into the daily.

The load benchmark asks for the same, and a test compares these with a real browser's requests.
"""

TODAY = "/api/v1/daily/today/"
PAGE = ("/daily", "/service-worker.js")
LEADERBOARD, START = "daily/today/?by=time", f"{TODAY}attempt/"
