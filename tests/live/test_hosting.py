import json
import os
import resource
import secrets
import signal
import subprocess
import sys

import httpx
import psutil
import pytest

from snowberry.platform.api.rates import FRAME_BURST, SOCKETS_A_PLAYER
from tests.support.processes import clean_environment, free_port, snowberry, wait_for
from tests.support.sites import ROOT
from tests.support.visitors import Visitor, hear

PRODUCTION = {"SNOWBERRY_URL": "https://cards.example.org"}


def test_the_deployment_check_is_clean(tmp_path):
    done = snowberry(tmp_path, "manage", "check", "--deploy", "--fail-level=WARNING", **PRODUCTION)
    assert "no issues (2 silenced)" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"DATABASE_URL": "postgres://127.0.0.1:1/x"}, "DATABASE_URL is set but REDIS_URL is not"),
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "REDIS_URL is set but DATABASE_URL is not"),
        ({"SNOWBERRY_SECRET_KEY": "changeme"}, "secret key is too weak"),
        ({"SNOWBERRY_SECRET_KEY": "ab" * 40}, "secret key is too weak"),
        ({"SNOWBERRY_URL": "cards.example.org"}, "starts with https://"),
        ({"SNOWBERRY_URL": "https://example.org/cards"}, "with no path"),
        ({"SNOWBERRY_URL": "https://me:secret@example.org"}, "letters, digits"),
        ({"SNOWBERRY_URL": "https://my_club.example"}, "letters, digits"),
        ({"EMAIL_URL": "smtp+tls://"}, "names no mail server"),
        ({"SNOWBERRY_EMAIL_FROM": "the club"}, "must be an address"),
        ({"SNOWBERRY_THROTTLE": "no"}, "must be one of: on, off"),
        ({"SNOWBERRY_DATA_DIR": "/dev/null/data"}, "Cannot write to"),
    ],
)
def test_a_bad_configuration_stops_the_start_in_one_line(tmp_path, settings, message):
    done = snowberry(tmp_path, "manage", "check", **settings)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr


def test_a_command_on_a_database_that_is_new_or_away_says_so_in_one_line(tmp_path):
    away = {
        "DATABASE_URL": f"postgres://127.0.0.1:{free_port()}/x",
        "REDIS_URL": f"redis://127.0.0.1:{free_port()}",
    }
    for settings, advice in [({}, "Check SNOWBERRY_DATA_DIR"), (away, "Check DATABASE_URL")]:
        done = snowberry(tmp_path, "manage", "recount", **settings)
        assert (done.returncode, done.stderr.count("\n"), advice in done.stderr) == (1, 1, True)


def test_a_truncated_database_stops_the_server_in_one_line_and_is_left_as_it_is(tmp_path, embedded):
    database = tmp_path / "snowberry.sqlite3"
    embedded.sql(f"VACUUM INTO '{database}'")
    os.truncate(database, database.stat().st_size // 2)
    before = database.read_bytes()
    done = snowberry(tmp_path, "serve", "--port", free_port())
    assert (done.returncode, done.stderr.count("\n"), "is damaged" in done.stderr) == (1, 1, True)
    assert database.read_bytes() == before


def test_a_folder_that_takes_no_writes_stops_the_server_in_one_line(tmp_path):
    # A limit on the size of files stops root too, which permissions do not.
    (tmp_path / "secret-key").write_text(secrets.token_hex(50))
    done = subprocess.run(
        [sys.executable, "-m", "snowberry", "serve", "--port", str(free_port())],
        env=clean_environment() | {"SNOWBERRY_DATA_DIR": str(tmp_path)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert f"Cannot write to {tmp_path}" in done.stderr


def test_a_port_in_use_is_named(tmp_path, embedded):
    done = snowberry(tmp_path, "serve", "--port", embedded.url.rsplit(":", 1)[1])
    assert (done.returncode, "Choose another --host or --port" in done.stderr) == (1, True)


def test_a_missing_tool_is_named():
    lacking = clean_environment() | {"CC": "no-such-compiler"}
    done = subprocess.run(["make", "tools"], cwd=ROOT, env=lacking, capture_output=True, text=True)
    assert done.returncode != 0
    assert [line[:28] for line in done.stderr.splitlines() if "needs" in line] == [
        "Snowberry needs a C compiler"
    ]


@pytest.mark.parametrize(
    ("version", "builds"),
    [
        ("20.18.3", False),
        ("20.19.0", True),
        ("21.7.3", False),
        ("22.11.0", False),
        ("22.12.0", True),
        ("24.0.0", True),
    ],
)
def test_only_a_node_that_can_build_the_client_passes(tmp_path, version, builds):
    pretence = tmp_path / "version.cjs"
    pretence.write_text(f'Object.defineProperty(process.versions, "node", {{value: "{version}"}})')
    env = clean_environment() | {"NODE_OPTIONS": f"--require {pretence}"}
    done = subprocess.run(["make", "tools"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert ("needs Node.js" not in done.stderr) == builds


def test_the_first_start_tells_the_address_and_passwords_use_argon2(embedded):
    assert f"{embedded.url}/" in embedded.webs[0].output()
    name = embedded.account().name
    ((stored,),) = embedded.sql(f"SELECT password FROM players_player WHERE username = '{name}'")
    assert stored.startswith("argon2$argon2id$")


def test_behind_a_tls_proxy_cookies_are_secure_and_rates_go_by_the_real_address(embedded, tmp_path):
    with embedded.copy(tmp_path, SNOWBERRY_THROTTLE="on", **PRODUCTION) as site:
        proxy = httpx.Client(
            base_url=site.url, headers={"Host": "cards.example.org"}, trust_env=False
        )
        for host in ("cards.example.org", "localhost"):
            moved = proxy.get("/", headers={"Host": host})
            assert moved.headers["location"] == "https://cards.example.org/"
        proxy.headers.update({"X-Forwarded-Proto": "https", "Origin": "https://cards.example.org"})
        page = proxy.get("/")
        assert "Secure" in page.headers["set-cookie"]
        assert page.headers["strict-transport-security"] == "max-age=31536000"
        assert proxy.get("/", headers={"Host": "other.example"}).status_code == 400

        token = page.cookies["csrftoken"]

        def sign_up(forwarded):
            headers = {
                "Cookie": f"csrftoken={token}",
                "X-CSRFToken": token,
                "X-Forwarded-For": forwarded,
            }
            return proxy.post("/accounts/signup/", headers=headers).status_code

        assert [sign_up(f"10.0.0.{n}, 203.0.113.1") for n in range(201)][-2:] == [200, 429]
        assert sign_up("203.0.113.2") == 200

        asking = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        started = proxy.post("/api/v1/games/", json={"deal": "1"}, headers=asking)
        with Visitor(site.url, cookies={"sessionid": started.cookies["sessionid"]}) as player:
            path = f"games/{started.json()['id']}/"
            socket, *_ = sockets = [player.socket(path) for _ in range(SOCKETS_A_PLAYER)]
            assert {hear(each)["type"] for each in sockets} == {"game"}
            assert hear(player.socket(path))["code"] == "throttled"
            for _ in range(3 * FRAME_BURST):
                socket.send('{"type": "ping"}')
            assert hear(socket, "error")["code"] == "throttled"

        site.webs[0].stop(signal.SIGINT)
        assert site.webs[0].child.returncode == 0
        assert "Traceback" not in site.webs[0].output().split("DisallowedHost")[-1]


@pytest.mark.stores
def test_metrics_need_the_token_and_logs_are_json_without_secrets(service):
    visitor = service.visitor()
    visitor.act(visitor.deal(), "1a")
    visitor.api("GET", "invitations/a-secret-token/")
    assert visitor.get("/metrics", headers={"Authorization": "Bearer guess"}).status_code == 404
    metrics = visitor.get("/metrics", headers={"Authorization": "Bearer sesame"}).text
    assert all(
        f"snowberry_{name}" in metrics for name in ("actions_total", "sockets", "coach_waiting")
    )
    log = service.webs[0].output()
    entries = [json.loads(line) for line in log.splitlines() if "Snowberry is at" not in line]
    assert ("api/v1/invitations/<slug:token>/", 404) in [
        (e.get("route"), e.get("status")) for e in entries
    ]
    assert "a-secret-token" not in log


@pytest.mark.stores
def test_only_the_background_worker_runs_at_a_low_priority(service):
    def priorities(worker):
        pool = wait_for(psutil.Process(worker.child.pid).children, "its pool")
        return {each.nice() - os.nice(0) for each in pool}

    service.wait_until_idle()
    assert (priorities(service.worker), priorities(service.coach)) == ({1}, {0})


@pytest.mark.parametrize("cookie", ["sessionid=x", "csrftoken=x"])
def test_the_mending_of_one_browsers_cookie_is_not_shared_with_the_next(embedded, cookie):
    address = f"{embedded.url}/service-worker.js?{secrets.token_hex()}"
    answers = [httpx.get(address, headers=it, trust_env=False) for it in ({"Cookie": cookie}, {})]
    assert ["Set-Cookie" in each.headers for each in answers] == [True, False]
