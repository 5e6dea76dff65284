"""Plays a game on an installed copy: python -m tests.installed PATH/TO/snowberry"""

import re
import sys
import tempfile
from pathlib import Path

from tests.support.processes import Process, free_port, wait_for
from tests.support.sites import ROOT, is_healthy
from tests.support.visitors import Visitor

with tempfile.TemporaryDirectory() as folder:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    bare = {"PATH": str(Path(sys.argv[1]).parent), "SNOWBERRY_DATA_DIR": folder}
    bare["SNOWBERRY_THROTTLE"] = "off"  # Waiting for a worker asks more often than a player may.
    command = [sys.argv[1], "serve", "--port", port]
    server = Process(command, Path(folder, "log"), lambda: is_healthy(url), env=bare, cwd=folder)
    try:
        server.start()
        player = Visitor(url).sign_up("tester")
        for page in ("/", "/accounts/logout/", "/api/v1/docs/", "/service-worker.js"):
            files = re.findall(r'"(/static/[^"]+)"', player.get(page).text)
            assert len(files) > 2, page
            assert all(player.get(file).status_code == 200 for file in files), files
        picture = re.search(r'"og:image" content="([^"]+)"', player.get("/").text)[1]
        assert player.get(picture).headers["content-type"] == "image/jpeg", picture
        wait_for(lambda: player.api("POST", "puzzles/attempts/").is_success, "a puzzle")
        assert player.ok("POST", "puzzles/attempts/")["goal"]
        review = f"games/{player.win(player.start_daily())['id']}/review/"
        wait_for(lambda: player.ok("POST", review)["verdict"] == "winnable")
        assert not list(Path(folder).glob("celerybeat*")), "Beat wrote into the working folder."
        templates = Path(sys.argv[1]).parents[1].glob("lib/*/site-packages/snowberry/**/*.html")
        source = (ROOT / "snowberry").glob("*/templates/**/*.html")
        assert {path.name for path in templates} >= {path.name for path in source}
    finally:
        server.stop()
print("The installed copy serves the whole game.")
