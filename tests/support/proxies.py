"""Real Caddy and nginx on loopback, with the configuration that the manual gives them."""

import contextlib
import os
import re
import shutil
import socket

import trustme

from tests.support.manual import examples
from tests.support.processes import Process, free_port

PAGE = "docs/setting-up.md"
NAME = "cards.example.org"


def nginx_path():
    """Debian keeps it off an ordinary user's PATH."""
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


def are_installed():
    return shutil.which("caddy") and nginx_path()


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text, f"The manual no longer has {old}"
        text = text.replace(old, new)
    return text


class Proxy:
    """The manual's text is changed only in its ports and its files."""

    def __init__(self, folder, port):
        self.folder, self.port, self.plain_port = folder, port, free_port()
        self.log = folder / "proxy.log"
        self.authority = trustme.CA()
        issued = self.authority.issue_cert(NAME)
        issued.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
        issued.private_key_pem.write_to_path(folder / "privkey.pem")

    @contextlib.contextmanager
    def before(self, upstream, without=None):
        """Runs in front of a host and port, leaving out the lines that match `without`."""
        (text,) = examples(PAGE, self.language)
        if without:
            text, count = re.subn(rf".*(?:{without}).*\n", "", text)
            assert count, f"The manual no longer has {without}"
        command = self.configure(replaced(text, {"127.0.0.1:8000": upstream}))
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        process = Process(command, self.log, self.is_listening, env=env, cwd=self.folder)
        try:
            process.start()
            yield self
        finally:
            process.stop()

    def is_listening(self):
        with contextlib.suppress(ConnectionRefusedError):
            for port in (self.port, self.plain_port):
                socket.create_connection(("127.0.0.1", port)).close()
            return True


class Caddy(Proxy):
    language = "caddyfile"

    def configure(self, text):
        """With a certificate of its own and no admin endpoint, it contacts nobody."""
        options = f"""{{
            admin off
            auto_https disable_certs
            ocsp_stapling off
            default_bind 127.0.0.1
            http_port {self.plain_port}
            https_port {self.port}"""
        text = replaced(text, {f"{NAME} {{": f"{NAME} {{\ntls fullchain.pem privkey.pem"})
        (self.folder / "Caddyfile").write_text(options + text.removeprefix("{"))
        return ["caddy", "run", "--config", "Caddyfile"]


class Nginx(Proxy):
    language = "nginx"

    def configure(self, text):
        changes = {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]": "# Not every machine has IPv6: ",
            f"/etc/letsencrypt/live/{NAME}/": "",
            "/var/log/nginx/error.log": str(self.log),
        }
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(f"""
            daemon off;
            master_process off;
            pid nginx.pid;
            events {{}}
            http {{
                access_log {self.log};
                {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                {replaced(text, changes)}
            }}""")
        return [nginx_path(), "-p", self.folder, "-c", "nginx.conf", "-e", self.log]
