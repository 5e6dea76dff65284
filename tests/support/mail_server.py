"""A real SMTP server on loopback, which insists on TLS and on a password."""

import email
import email.policy
import re
import ssl

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.support.processes import free_port

PASSWORD = "snow#fall/2?"


class MailServer:
    def __init__(self, folder):
        self.taken, self.refusals = [], []
        """The mails, and the replies with which it refuses the next ones."""
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(tls)
        self.authority_file = folder / "authority.pem"
        authority.cert_pem.write_to_path(self.authority_file)
        self._running = Controller(
            self,
            hostname="127.0.0.1",
            port=free_port(),
            server_hostname="localhost",
            tls_context=tls,
            require_starttls=True,
            auth_required=True,
            authenticator=lambda *asked: AuthResult(
                success=asked[-1].password == PASSWORD.encode(), handled=False
            ),
        )
        self.url = f"smtp+tls://cabin:{PASSWORD}@127.0.0.1:{self._running.port}"
        self.settings = {"EMAIL_URL": self.url, "SSL_CERT_FILE": str(self.authority_file)}

    def __enter__(self):
        self._running.start()
        return self

    def __exit__(self, *_):
        self._running.stop()

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if self.refusals:
            return self.refusals.pop(0)
        self.taken.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def last_code(self):
        return re.search(r"\d{4} \d{4}", self.taken[-1].get_content())[0]
