"""Plays a game on an installed copy: python -m tests.installed PATH/TO/snowberry"""

import sys
import tempfile
from pathlib import Path

from tests.support.processes import Process, free_port
from tests.support.sites import ROOT, is_healthy
from tests.support.visitors import Visitor
from tests.support.whole_game import play_the_whole_game

with tempfile.TemporaryDirectory() as folder:
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    bare = {"PATH": str(Path(sys.argv[1]).parent), "SNOWBERRY_DATA_DIR": folder}
    bare["SNOWBERRY_THROTTLE"] = "off"
    command = [sys.argv[1], "serve", "--port", port]
    server = Process(command, Path(folder, "log"), lambda: is_healthy(url), env=bare, cwd=folder)
    try:
        server.start()
        play_the_whole_game(Visitor(url).sign_up("tester"))
        assert not list(Path(folder).glob("celerybeat*")), "Beat wrote into the working folder."
        templates = Path(sys.argv[1]).parents[1].glob("lib/*/site-packages/snowberry/**/*.html")
        source = (ROOT / "snowberry").glob("*/templates/**/*.html")
        assert {path.name for path in templates} >= {path.name for path in source}
    finally:
        server.stop()
print("The installed copy serves the whole game.")
