"""Plays a game on an installed copy: python -m tests.installed PATH/TO/snowberry"""

import re
import sys
import tempfile
from pathlib import Path

from tests.support.processes import Process, free_port, wait_for
from tests.support.sites import is_healthy
from tests.support.visitors import Visitor

with tempfile.TemporaryDirectory() as folder:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    bare = {"PATH": str(Path(sys.argv[1]).parent), "SNOWBERRY_DATA_DIR": folder}
    command = [sys.argv[1], "serve", "--port", port]
    server = Process(command, Path(folder, "log"), lambda: is_healthy(url), env=bare, cwd=folder)
    try:
        server.start()
        player = Visitor(url).sign_up("tester")
        for page in ("/", "/accounts/logout/", "/api/v1/docs/", "/service-worker.js"):
            files = re.findall(r'"(/static/[^"]+)"', player.get(page).text)
            assert len(files) > 2, page
            assert all(player.get(file).status_code == 200 for file in files), files
        review = f"games/{player.win(player.start_daily())['id']}/review/"
        wait_for(lambda: player.ok("POST", review)["verdict"] == "winnable")
        assert not list(Path(folder).glob("celerybeat*")), "Beat wrote into the working folder."
    finally:
        server.stop()
print("The installed copy serves the whole game.")
