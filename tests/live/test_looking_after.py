"""What a real server does for its host unasked: reading .env, backups, mail, the first admin."""

import gzip
import os
import pty
import re
import signal
import subprocess
import sys
from importlib.metadata import version

from tests.support import migrated
from tests.support.mail_server import MailServer
from tests.support.processes import clean_environment, free_port, snowberry, wait_for
from tests.support.sites import ROOT, is_healthy
from tests.support.visitors import Visitor


def test_the_version_is_printed(tmp_path):
    assert snowberry(tmp_path, "--version").stdout == f"snowberry {version('snowberry')}\n"


def test_in_a_terminal_it_reads_the_env_file_and_shows_the_first_admins_link(tmp_path):
    migrated.copy_sqlite(tmp_path / "data")
    saved = f'# Our club\r\nSNOWBERRY_ACCESS = "members"\r\nSNOWBERRY_DATA_DIR={tmp_path}/data\r\n'
    (tmp_path / ".env").write_text(saved, encoding="utf-8-sig")
    env = clean_environment() | {"PYTHON_DOTENV_DISABLED": "", "PYTHONPATH": str(ROOT)}
    env["PYTHONPATH"] += f":{os.environ.get('PYTHONPATH', '')}"
    (screen, terminal), port = pty.openpty(), free_port()
    command = [sys.executable, "-m", "snowberry", "serve", "--port", str(port)]
    server = subprocess.Popen(command, env=env, cwd=tmp_path, stdout=terminal, process_group=0)
    os.close(terminal)
    try:
        with os.fdopen(screen) as lines:
            link = next(
                found[0] for line in lines if (found := re.search(r"http\S+/invitation/\S+", line))
            )
            wait_for(lambda: is_healthy(f"http://127.0.0.1:{port}"))
            with Visitor(f"http://127.0.0.1:{port}") as host:
                assert host.refused("GET", "me/") == (403, "signed_out")
                host.get(link)
                assert host.sign_up("Hedda").read("me/")["is_admin"]
    finally:
        os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def test_no_log_holds_the_first_admins_link(embedded):
    printed = embedded.webs[0].output()
    assert ("manage admin_link" in printed, "/invitation/" in printed) == (True, False)


def test_its_own_workers_back_up_and_send_mail(embedded, tmp_path):
    embedded.account()
    with (
        MailServer(tmp_path) as post,
        embedded.copy(tmp_path, SNOWBERRY_BACKUPS="", **post.settings) as site,
    ):
        site.sql("UPDATE platform_job SET due_at = '2000-01-01' WHERE name LIKE '%keep_backups'")
        player = site.account()
        player.form("/accounts/email/", email="ada@example.org")
        wait_for(lambda: post.taken, "the mail")
        player.form("/accounts/email/confirm/", code=post.last_code())
        assert player.read("me/games.json")["confirmed_addresses"] == ["ada@example.org"]
        (made,) = wait_for(lambda: list(tmp_path.glob("data/backups/snowberry-*")), "a backup")
    assert made.stat().st_mode & 0o777 == 0o600


def test_an_upgrade_backs_up_first_and_a_plain_start_does_not(embedded, tmp_path):
    embedded.account()
    site = embedded.copy(tmp_path, SNOWBERRY_BACKUPS="")
    site.manage("migrate", "races", "0002", "--no-backup")
    assert ["Backed up" in site.manage("migrate") for _ in range(2)] == [True, False]
    (made,) = tmp_path.glob("data/backups/*-before-upgrade.backup")
    header = gzip.decompress(made.read_bytes()).partition(b"\n")[0]
    assert (b"0002_presence" in header, b"0003_visitors" in header) == (True, False)
