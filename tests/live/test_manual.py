"""The manual's examples that need a server, taken from its pages and run."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from game import Deal
from tests.support.manual import examples, mentions
from tests.support.processes import Process, free_port
from tests.support.sites import ROOT, Site, is_healthy
from tests.support.visitors import Visitor

BUILT = (".venv/.solver", "snowberry/pages/static/client/manifest.json")


def test_make_demo_and_make_run_serve_the_game(tmp_path):
    """The first calls the second. Its weeks of play are left to tests/snowberry/test_demo.py."""
    assert {"demo", "run"} <= set(mentions(r"make (\w+)"))
    (tmp_path / ".demo").mkdir()
    (tmp_path / ".demo/sign-in.txt").write_text("How to sign in\n")
    # Nothing may be built again under the other tests.
    make = ["make", f"--file={ROOT}/Makefile", *(f"--old-file={path}" for path in BUILT)]
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    given = [f"MAKE={shlex.join(make)}", f"BIN={Path(sys.executable).parent}", f"PORT={port}"]
    env = Site(tmp_path).env | {"MAKEFLAGS": ""}
    env["PYTHONPATH"] = f"{ROOT}:{env.get('PYTHONPATH', '')}"
    log = tmp_path / "log"
    demo = Process([*make, "demo", *given], log, lambda: is_healthy(url), env=env, cwd=tmp_path)
    try:
        demo.start()
        with Visitor(url) as guest:
            assert guest.deal()["status"] == "playing"
    finally:
        demo.stop()
    assert "How to sign in" in demo.output()
    assert (tmp_path / ".demo/snowberry.sqlite3").exists()


def test_curl_starts_a_game(embedded, tmp_path):
    (script,) = examples("docs/api.md", "sh")
    script = script.replace("localhost:8000", embedded.url)
    env = embedded.env | {"no_proxy": "*"}
    printed = subprocess.check_output(["sh", "-ec", script], cwd=tmp_path, env=env)
    assert json.loads(printed)["position"] == Deal.parse("ms-1").layout().settled().to_json()


def test_the_offline_start_and_the_batch_are_taken(embedded):
    batch, start = map(json.loads, examples("docs/api.md", "json"))
    player = embedded.account()
    start["offline"]["account"] = player.read("me/")["id"]
    assert player.ok("POST", "games/", start)["id"] == start["id"]
    assert player.ok("POST", f"games/{start['id']}/actions/", batch)["seq"] == 2
