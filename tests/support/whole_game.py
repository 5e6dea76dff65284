"""A short visit that uses every part which an install could lack."""

import re

from tests.support.processes import wait_for
from tests.support.visitors import hear, tell


def play_the_whole_game(player):
    """The site must run without rates: waiting for a worker asks more often than a player may."""
    for page in ("/", "/accounts/logout/", "/api/v1/docs/", "/service-worker.js"):
        files = re.findall(r'"(/static/[^"]+)"', player.get(page).text)
        assert len(files) > 2, page
        assert all(player.get(file).status_code == 200 for file in files), files
    picture = re.search(r'"og:image" content="([^"]+)"', player.get("/").text)[1]
    assert player.get(picture).headers["content-type"] == "image/jpeg", picture
    game = player.deal()
    with player.socket(f"games/{game['id']}/") as socket:
        tell(socket, game, "1a")
        assert hear(socket, "ack")["game"]["line"] == ["1a"]
    wait_for(lambda: player.api("POST", "puzzles/attempts/").is_success, "a puzzle")
    assert player.ok("POST", "puzzles/attempts/")["goal"]
    review = f"games/{player.win(player.start_daily())['id']}/review/"
    wait_for(lambda: player.ok("POST", review)["verdict"] == "winnable", "a review")
