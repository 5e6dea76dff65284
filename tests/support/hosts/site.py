"""Web hosts behind Caddy, and workers on hosts of their own. The last web host is far away."""

import contextlib
import os
import secrets
import shlex
import signal
import sys

import httpx
import yaml

from tests.support import migrated
from tests.support.hosts.network import CENTRE, Network
from tests.support.manual import examples
from tests.support.processes import Process
from tests.support.proxies import NAME, replaced
from tests.support.sites import ServiceSite, is_healthy
from tests.support.stores import Stores
from tests.support.visitors import Visitor

ROUND_TRIP_MS = 20
"""This much lies between the far host and PostgreSQL."""
METRICS_TOKEN = "sesame"
URL = "http://127.0.0.1:8000"
_WEB_HOSTS_IN_THE_RECIPE = "10.0.0.2:8000 10.0.0.3:8000 10.0.0.4:8000"


class SiteOnHosts(ServiceSite):
    """The proxy, PostgreSQL, Redis and the caller share the network's centre.

    The hosts share only their settings. Each has its own data folder, and each worker host a beat.
    """

    django_settings = "tests.support.thrifty"
    url = URL

    def __init__(self, folder, web_hosts, worker_hosts):
        super().__init__(
            folder,
            SNOWBERRY_URL=URL,
            SNOWBERRY_METRICS_TOKEN=METRICS_TOKEN,
            SNOWBERRY_PROXIES="1",
            SNOWBERRY_SECRET_KEY=secrets.token_urlsafe(50),
            SNOWBERRY_THROTTLE="on",
        )
        self._counts, self._visitors = (web_hosts, worker_hosts), 0

    def start(self):
        network = self.enter_context(Network())
        self.web_hosts, self.worker_hosts = (
            [network.add_host() for _ in range(count)] for count in self._counts
        )
        self.far = self.web_hosts[-1]
        self.stores = Stores(self.durable, CENTRE)
        self.callback(self.stores.close)
        self.env |= self.stores.environment()
        migrated.load_postgres(self.stores.database_url())
        services = yaml.safe_load((self.root / "docker-compose.yml").read_text())["services"]
        commands = {name: shlex.split(each.get("command", "")) for name, each in services.items()}
        self.manage(*commands["migrate"][2:])
        relay = ["tests.support.hosts.distance", CENTRE, self.stores.postgres_port, ROUND_TRIP_MS]
        self.relay = self._spawn_on(self.far, "relay", relay)
        for host in self.web_hosts:
            self._add_web_on(host, commands["web"])
        for host in self.worker_hosts:
            for name in ("coach", "worker", "beat"):
                self._spawn_on(host, name, commands[name])
        for web in self.webs:
            web.wait()
        self._start_proxy()

    def visitor(self, web=None):
        """Comes from an address of its own, through the proxy unless a web host is named."""
        self._visitors += 1
        high, low = divmod(self._visitors, 250)
        address = f"127.1.{high}.{low + 1}"
        if web is None:
            return self.enter_context(Visitor(URL, transport=_from(address)))
        return self.enter_context(Visitor(self.urls[web], headers={"X-Forwarded-For": address}))

    def account(self, web=None):
        return super().account(web)

    @contextlib.contextmanager
    def redis_silent(self):
        """Its kernel still accepts connections and takes what is sent, so only timeouts tell."""
        with frozen(self.stores.redis):
            yield

    def restart_web(self, web):
        self.webs[web].stop(signal.SIGTERM)
        self.webs[web].start()

    def _add_web_on(self, host, command):
        url = f"http://{host.address}:8000"
        database = self.env["DATABASE_URL"]
        if host is self.far:
            database = database.replace(CENTRE, "127.0.0.1")
        command = [*command, "--host", host.address]
        self.urls.append(url)
        self.webs.append(
            self._spawn_on(host, "web", command, lambda: is_healthy(url), DATABASE_URL=database)
        )

    def _spawn_on(self, host, name, command, is_ready=lambda: True, **settings):
        env = self.env | {"SNOWBERRY_DATA_DIR": str(self.folder / host.address), **settings}
        whole = [*host.prefix, sys.executable, "-m", *command]
        log = self.folder / f"{name}-{host.address}.log"
        process = Process(whole, log, is_ready, env=env, cwd=self.root)
        self.callback(process.stop)
        return process.start(wait=False)

    def _start_proxy(self):
        """The recipe is changed only in its addresses, and its own is plain HTTP."""
        webs = " ".join(url.removeprefix("http://") for url in self.urls)
        (recipe,) = examples("docs/hosting.md", "caddyfile")
        text = replaced(recipe, {NAME: URL, _WEB_HOSTS_IN_THE_RECIPE: webs})
        (self.folder / "Caddyfile").write_text(text)
        proxy = Process(
            ["caddy", "run", "--config", "Caddyfile"],
            self.folder / "proxy.log",
            lambda: is_healthy(URL),
            env={"PATH": os.environ["PATH"], "HOME": str(self.folder)},
            cwd=self.folder,
        )
        self.callback(proxy.stop)
        proxy.start()


def _from(address):
    return httpx.HTTPTransport(local_address=address, verify=False)


@contextlib.contextmanager
def frozen(process):
    process.child.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.child.send_signal(signal.SIGCONT)
