"""The key that tells a push service which site is posting.

It follows from the site's secret key, which is in every backup. A new secret key signs everyone
out, and so ends the subscriptions that were made with the old one.
"""

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac
from py_vapid import Vapid, b64urlencode


def site_key() -> Vapid:
    secret = salted_hmac("reminders", "site key", algorithm="sha256").digest()
    return Vapid.from_raw(b64urlencode(secret).encode())


def public_key() -> str:
    point = site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return str(b64urlencode(point))
