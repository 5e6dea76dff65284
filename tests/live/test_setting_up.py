"""The recipe of docs/setting-up.md: its settings and its unit, behind both real proxies."""

import shlex
import shutil
import socket
import ssl
import subprocess
import sys

import httpx
import pytest

from tests.support.manual import examples
from tests.support.processes import free_port
from tests.support.proxies import NAME, PAGE, Caddy, Nginx, replaced
from tests.support.sites import fresh_name
from tests.support.visitors import Visitor, hear, tell

pytestmark = pytest.mark.proxies

SIGN_UPS_AN_ADDRESS = 200


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """The manual's name leads to this machine, and is never looked up."""
    look_up = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda _, *rest, **more: look_up("127.0.0.1", *rest, **more)
    )


@pytest.fixture(scope="module")
def club(embedded, tmp_path_factory):
    (text,) = examples(PAGE, "dotenv")
    port = free_port()
    url = dict(line.split("=") for line in shlex.split(text))["SNOWBERRY_URL"] + f":{port}"
    folder = tmp_path_factory.mktemp("club")
    with embedded.copy(folder, SNOWBERRY_URL=url, SNOWBERRY_THROTTLE="on") as site:
        site.public_port, site.upstream = port, site.url.removeprefix("http://")
        yield site


@pytest.fixture(params=[Caddy, Nginx])
def proxy(request, club, tmp_path):
    return request.param(tmp_path, club.public_port)


def trusting(proxy):
    context = ssl.create_default_context()
    proxy.authority.configure_trust(context)
    return context


def browser(proxy, address="127.0.0.1"):
    url = f"https://{NAME}:{proxy.port}"
    transport = httpx.HTTPTransport(verify=trusting(proxy), local_address=address)
    return Visitor(url, transport=transport, headers={"Origin": url})


def table(proxy, player, game):
    context = trusting(proxy)
    # This client reads on a second thread, where TLS 1.3's late tickets would race its first write.
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    return player.socket(f"games/{game['id']}/", ssl=context, origin=player.headers["Origin"])


def test_a_player_signs_up_over_https_and_moves_over_a_socket(proxy, club):
    with proxy.before(club.upstream), browser(proxy) as player:
        moved = player.get(f"http://{NAME}:{proxy.plain_port}/daily")
        assert (moved.next_request.url.scheme, moved.next_request.url.path) == ("https", "/daily")
        assert "max-age" in player.get("/").headers["strict-transport-security"]
        player.sign_up(fresh_name())
        assert all(cookie.secure for cookie in player.cookies.jar)
        game = player.deal()
        here = table(proxy, player, game)
        tell(here, game, "1a")
        assert hear(here, "ack")["game"]["line"] == player.game(game)["line"] == ["1a"]


def test_each_client_has_its_own_rate_whatever_address_it_claims(proxy, club):
    network = "127.0.1" if isinstance(proxy, Caddy) else "127.0.2"
    with (
        proxy.before(club.upstream),
        browser(proxy, f"{network}.1") as eager,
        browser(proxy, f"{network}.2") as other,
    ):
        answers = []
        for n in range(SIGN_UPS_AN_ADDRESS + 1):
            eager.headers["X-Forwarded-For"] = f"127.0.3.{n}"
            answers.append(eager.form("/accounts/signup/").status_code)
        assert answers[-2:] == [200, 429]
        assert other.form("/accounts/signup/").status_code == 200


def test_no_path_reaches_the_proxys_log_even_while_the_site_is_down(proxy):
    with proxy.before(f"127.0.0.1:{free_port()}"), browser(proxy) as player:
        assert player.get("/a-secret-link").status_code == 502
        assert player.get(f"http://{NAME}:{proxy.plain_port}/a-secret-link").is_redirect
    assert "a-secret-link" not in proxy.log.read_text()


@pytest.mark.parametrize(
    ("left_out", "path", "cause"),
    [
        ("X-Forwarded-Proto", "/", "without X-Forwarded-Proto"),
        ("X-Forwarded-For", "/", "SNOWBERRY_PROXIES"),
        ("header Upgrade", "/ws/v1/inbox/", "WebSockets do not get through"),
    ],
)
def test_the_log_names_the_line_that_a_proxy_lacks(club, tmp_path, left_out, path, cause):
    proxy = Nginx(tmp_path, club.public_port)
    assert cause not in club.webs[0].output()
    with proxy.before(club.upstream, without=left_out), browser(proxy) as player:
        player.get(path, headers={"Upgrade": "websocket"}, follow_redirects=True)
    assert cause in club.webs[0].output()


@pytest.mark.systemd
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    (text,) = examples(PAGE, "ini")
    program = shutil.which("snowberry", path=f"{sys.prefix}/bin")
    unit = tmp_path / "snowberry.service"
    unit.write_text(replaced(text, {"/opt/snowberry/venv/bin/snowberry": program}))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert unit.name not in done.stderr  # A misspelt key is only a warning.
