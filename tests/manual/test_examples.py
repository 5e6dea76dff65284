"""The manual's examples, run as they stand. Those that need a server are in tests/live."""

import doctest
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from snowberry.config import read_config
from tests.support.manual import PAGES, examples
from tests.support.sites import ROOT


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "pycon")])
def test_python_prints_what_is_shown(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_solvers_commands_run(tmp_path):
    (script,) = examples("docs/solver.md", "sh")
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    done = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count('"verdict"') == 100


def test_the_timetable_is_read(tmp_path):
    (text,) = examples("docs/hosting.md", "dotenv")
    settings = dict(line.split("=") for line in shlex.split(text))
    slots = read_config(settings | {"SNOWBERRY_DATA_DIR": str(tmp_path)}).tournaments
    assert slots[-1].title == "Friday cocoa"
