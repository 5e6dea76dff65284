"""What a returning browser asks for on its way into the daily.

The load benchmark asks for the same, and a test compares these with a real browser's requests.
"""

PAGE = ("/daily", "/service-worker.js")
LEADERBOARD, START = "daily/{day}/?by=time", "/api/v1/daily/{day}/attempt/"
"""The page has told the browser its date."""
