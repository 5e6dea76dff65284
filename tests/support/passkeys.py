"""A passkey in software, for the rules that need the test's clock. Browsers have their own."""

import hashlib
import json
import secrets

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from fido2 import webauthn
from fido2.cose import ES256
from fido2.utils import websafe_decode, websafe_encode

PRESENT, VERIFIED, NEW = 0x01, 0x04, 0x40


class Passkey:
    def __init__(self):
        self._key, self._id = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)

    def answer(self, browser, page, *, origin=None, flags=PRESENT | VERIFIED, **fields):
        """Asks the page for a challenge, and returns the form that answers it."""
        asked = browser.form(page, begin="1", **fields).json()
        origin = origin or str(browser.base_url)
        credential = self._credential(asked, origin, browser.base_url.host, flags)
        return {"credential": json.dumps(credential), "ticket": asked["ticket"], **fields}

    def as_stored(self):
        """Returns what a site at localhost keeps of it."""
        asked = {"action": "create", "options": {"challenge": "", "user": {"id": ""}}}
        return self._credential(asked, "http://localhost", "localhost", PRESENT | VERIFIED)

    def _credential(self, asked, origin, host, flags):
        options, is_new = asked["options"], asked["action"] == "create"
        said = webauthn.CollectedClientData.create(
            f"webauthn.{asked['action']}", websafe_decode(options["challenge"]), origin
        )
        site = hashlib.sha256(host.encode()).digest()
        if is_new:
            self._handle = websafe_decode(options["user"]["id"])
            public = ES256.from_cryptography_key(self._key.public_key())
            made = webauthn.AttestedCredentialData.create(bytes(16), self._id, public)
            data = webauthn.AuthenticatorData.create(site, flags | NEW, 0, made)
            parts = {"attestationObject": webauthn.AttestationObject.create("none", data, {})}
        else:
            data = webauthn.AuthenticatorData.create(site, flags, 0)
            signature = self._key.sign(data + said.hash, ec.ECDSA(hashes.SHA256()))
            parts = {"authenticatorData": data, "signature": signature, "userHandle": self._handle}
        own_id = websafe_encode(self._id)
        response = {
            name: websafe_encode(x) for name, x in {"clientDataJSON": said, **parts}.items()
        }
        return {"id": own_id, "rawId": own_id, "type": "public-key", "response": response}

    def use(self, browser, page, **fields):
        return browser.form(page, **self.answer(browser, page, **fields))
