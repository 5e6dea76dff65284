from datetime import datetime
from uuid import UUID

from snowberry.platform.api.shapes import Shape


class Device(Shape):
    id: UUID
    current: bool
    """It is the one that is asking."""
    browser: str | None
    system: str | None
    signed_in_at: datetime | None
    """Null for a sign-in from release 1.0 or 2.0."""
    seen_at: datetime
    """When its sign-in was last renewed. It may have been used for up to a week since."""


class Devices(Shape):
    results: list[Device]


class DeviceCode(Shape):
    code: str
    """It is typed at `/accounts/pair/`, in any case, with or without its dash."""
    url: str
    """This page names the account, and asks before it signs in."""
    expires_at: datetime
    qr_code: list[str]
    """The `url` as a QR code, row by row, with `1` for a dark square."""
