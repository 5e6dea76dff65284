"""Plays a game on an image in buildah's store: python -m tests.image NAME"""

import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support.processes import Process
from tests.support.sites import is_healthy
from tests.support.visitors import Visitor
from tests.support.whole_game import play_the_whole_game

URL = "http://127.0.0.1:8000"


def buildah(*arguments):
    return subprocess.check_output(["buildah", *arguments], text=True).strip()


@contextmanager
def serving(container, log):
    """Runs the image's own command, as its own user."""
    command = json.loads(buildah("inspect", container))["OCIv1"]["config"]["Cmd"]
    run = ["buildah", "run", "--env", "SNOWBERRY_THROTTLE=off", container, "--", *command]
    server = Process(run, log, lambda: is_healthy(URL))
    try:
        yield server.start()
    finally:
        server.stop()


with ExitStack() as stack:
    log = Path(stack.enter_context(tempfile.TemporaryDirectory()), "log")
    container = buildah("from", "--pull-never", sys.argv[1])
    stack.callback(buildah, "rm", container)
    assert buildah("run", container, "--", "id", "--user") != "0", "The image runs as root."
    with serving(container, log):
        play_the_whole_game(Visitor(URL).sign_up("tester"))
    assert "Traceback" not in log.read_text(), log.read_text()
print("The image serves the whole game.")
