import re
from base64 import urlsafe_b64decode
from typing import Annotated

from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePublicKey
from django.conf import settings
from pydantic import AfterValidator, Field

from snowberry.platform.api.shapes import Shape
from snowberry.platform.wording import t
from snowberry.reminders.models import LONGEST_ENDPOINT

Hour = Annotated[int, Field(ge=0, le=23)]


def _at_a_known_service(endpoint: str) -> str:
    if not re.fullmatch(rf"(?:{'|'.join(settings.PUSH_SERVICES)})/[!-~]+", endpoint):
        raise ValueError(t("Reminders cannot be sent through this browser’s push service."))
    return endpoint


def _on_the_curve(key: str) -> str:
    try:
        EllipticCurvePublicKey.from_encoded_point(SECP256R1(), urlsafe_b64decode(f"{key}="))
    except ValueError:
        raise ValueError(t("This is not a browser’s public key.")) from None
    return key


class Choices(Shape):
    deal: bool
    """The day's deal, if it is unplayed at `hour` in the player's zone."""
    hour: int
    streak: bool
    """A daily streak that is about to end."""
    tournament: bool
    """A tournament that the player has joined, about to start."""
    inbox: bool
    """A notice that is unread."""


class Reminders(Choices):
    subscribed: bool
    """Whether this sign-in's browser gets them."""
    key: str
    """The `applicationServerKey` to subscribe with."""


class ChangedChoices(Shape):
    deal: bool | None = None
    hour: Hour | None = None
    streak: bool | None = None
    tournament: bool | None = None
    inbox: bool | None = None


class BrowserKeys(Shape):
    p256dh: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$"), AfterValidator(_on_the_curve)]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(Shape):
    """What a browser's `PushSubscription.toJSON` gives."""

    endpoint: Annotated[
        str, Field(max_length=LONGEST_ENDPOINT), AfterValidator(_at_a_known_service)
    ]
    keys: BrowserKeys
