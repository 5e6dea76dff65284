import gzip
import json
import signal
import subprocess
import sys

import httpx
import psycopg
import pytest

from snowberry.api.rates import FRAME_BURST
from tests.support.processes import clean_environment, wait_for
from tests.support.sites import ROOT, EmbeddedSite
from tests.support.visitors import Visitor, hear

PRODUCTION = {"SNOWBERRY_URL": "https://cards.example.org"}


def snowberry(folder, *arguments, **settings):
    env = clean_environment() | {"SNOWBERRY_DATA_DIR": str(folder)} | settings
    command = [sys.executable, "-m", "snowberry", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def test_the_deployment_check_is_clean(tmp_path):
    done = snowberry(tmp_path, "manage", "check", "--deploy", "--fail-level=WARNING", **PRODUCTION)
    assert "no issues (0 silenced)" in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"DATABASE_URL": "postgres://127.0.0.1:1/x"}, "DATABASE_URL is set but REDIS_URL is not"),
        ({"REDIS_URL": "redis://127.0.0.1:1"}, "REDIS_URL is set but DATABASE_URL is not"),
        ({"SNOWBERRY_SECRET_KEY": "changeme"}, "secret key is too weak"),
        ({"SNOWBERRY_SECRET_KEY": "ab" * 40}, "secret key is too weak"),
        ({"SNOWBERRY_URL": "cards.example.org"}, "starts with https://"),
        ({"SNOWBERRY_URL": "https://example.org/cards"}, "with no path"),
        ({"SNOWBERRY_THROTTLE": "no"}, "must be one of: on, off"),
        ({"SNOWBERRY_DATA_DIR": "/dev/null/data"}, "Cannot write to"),
    ],
)
def test_a_bad_configuration_stops_the_start_in_one_line(tmp_path, settings, message):
    done = snowberry(tmp_path, "manage", "check", **settings)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr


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


def test_the_first_start_tells_the_address_and_passwords_use_argon2(embedded):
    assert f"{embedded.url}/" in embedded.webs[0].output()
    assert "createsuperuser" in embedded.webs[0].output()
    name = embedded.account().name
    ((stored,),) = embedded.sql(f"SELECT password FROM players_player WHERE username = '{name}'")
    assert stored.startswith("argon2$argon2id$")


def test_behind_a_tls_proxy_cookies_are_secure_and_rates_go_by_the_real_address(tmp_path):
    with EmbeddedSite(tmp_path, SNOWBERRY_THROTTLE="on", **PRODUCTION) as site:
        proxy = httpx.Client(
            base_url=site.url, headers={"Host": "cards.example.org"}, trust_env=False
        )
        assert proxy.get("/").headers["location"] == "https://cards.example.org/"
        proxy.headers.update({"X-Forwarded-Proto": "https", "Origin": "https://cards.example.org"})
        page = proxy.get("/")
        assert "Secure" in page.headers["set-cookie"]
        assert "max-age" in page.headers["strict-transport-security"]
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

        with Visitor(site.url, headers={"X-Forwarded-Proto": "https"}).socket(
            "daily/today/"
        ) as socket:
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


@pytest.mark.compose
def test_the_compose_file_is_valid():
    done = subprocess.run(
        ["docker-compose", "config", "--services"], cwd=ROOT, capture_output=True, text=True
    )
    assert {"web", "coach", "worker", "beat", "migrate"} < set(done.stdout.split()), done.stderr


def rows_in(backup):
    with gzip.open(backup, "rt") as file:
        return sorted(file)


@pytest.fixture(scope="module")
def club(embedded, tmp_path_factory):
    """A backup made while its server runs, and a player who is in it."""
    player = embedded.account()
    won = player.win(embedded.backdate_start(player.start_daily()))
    player.ok("POST", "leagues/", {"name": "Zoë’s “club”"})
    player.ok("POST", f"games/{won['id']}/review/")
    wait_for(lambda: player.read(f"games/{won['id']}/review/")["status"] == "done")
    backup = tmp_path_factory.mktemp("club") / "club.backup"
    embedded.manage("backup", backup)
    return backup, player


def test_a_backup_restores_and_play_goes_on(club, tmp_path):
    backup, player = club
    assert snowberry(tmp_path / "data", "manage", "restore", backup).returncode == 0
    assert "already has players" in snowberry(tmp_path / "data", "manage", "restore", backup).stderr
    with EmbeddedSite(tmp_path) as site:
        restored = site.visitor().sign_in(player.name)
        assert restored.read("me/stats/")["best_ms"] == player.read("me/stats/")["best_ms"]
        assert (
            restored.read("me/games.json")["games"][0]["actions"]
            == player.read("me/games.json")["games"][0]["actions"]
        )
        assert restored.win(restored.deal())["status"] == "won"


def test_a_backup_that_was_cut_short_restores_nothing(club, tmp_path):
    (tmp_path / "cut").write_bytes(club[0].read_bytes()[:-200])
    assert (
        "Nothing was restored" in snowberry(tmp_path, "manage", "restore", tmp_path / "cut").stderr
    )
    assert snowberry(tmp_path, "manage", "restore", club[0]).returncode == 0


@pytest.mark.stores
def test_a_clubs_data_moves_from_sqlite_to_postgresql_whole(club, service, tmp_path):
    service.sql("CREATE DATABASE moved")
    moved = {
        "DATABASE_URL": service.stores.database_url("moved"),
        "REDIS_URL": service.stores.redis_url,
    }
    for arguments in (["migrate"], ["restore", club[0]], ["backup", tmp_path / "again"]):
        done = snowberry(tmp_path, "manage", *arguments, **moved)
        assert done.returncode == 0, done.stderr
    assert rows_in(tmp_path / "again") == rows_in(club[0])
    with psycopg.connect(moved["DATABASE_URL"]) as database:
        fresh = "SELECT nextval('players_player_id_seq') > max(id) FROM players_player"
        assert database.execute(fresh).fetchone() == (True,)
