"""Child processes on free loopback ports."""

import os
import signal
import socket
import subprocess
import sys
import time

QUIET = {"PYTHON_DOTENV_DISABLED": "1", "SNOWBERRY_BACKUPS": "off"}
"""Only a test that asks for them reads a .env file or pays for backups."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(check, what="a condition", seconds=60):
    """Returns the first true value of `check`. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def clean_environment():
    ours = ("SNOWBERRY_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_", "CELERY_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | QUIET


def snowberry(folder, *arguments, stdin=None, stdout=subprocess.PIPE, **settings):
    env = clean_environment() | {"SNOWBERRY_DATA_DIR": str(folder)} | settings
    command = [sys.executable, "-m", "snowberry", *map(str, arguments)]
    streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.PIPE}
    return subprocess.run(command, env=env, text=True, timeout=240, **streams)


class Process:
    """A command in a process group of its own, so that ending it ends its children too."""

    def __init__(self, command, log, is_ready=lambda: True, **options):
        self.command, self.log, self.is_ready, self.options = command, log, is_ready, options
        self.child = None

    def start(self, wait=True):
        with self.log.open("a") as log:
            self.child = subprocess.Popen(
                list(map(str, self.command)),
                stdout=log,
                stderr=log,
                stdin=subprocess.DEVNULL,
                process_group=0,
                **self.options,
            )
        return self.wait() if wait else self

    def wait(self):
        # A first start migrates, which takes long on a busy machine.
        wait_for(lambda: self.child.poll() is not None or self.is_ready(), self.log.name, 180)
        assert self.child.poll() is None, self.output()
        return self

    def output(self):
        return self.log.read_text()

    def stop(self, how=signal.SIGKILL):
        if self.child and self.child.poll() is None:
            os.killpg(self.child.pid, how)
            self.child.wait(60)
