"""The link that makes a new site's first admin."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from snowberry.club.models.invitations import Invitation, has_admin

LIFETIME = timedelta(days=1)
_KEY = UUID(int=0)
"""There is only ever one such invitation, so two people cannot both be first."""


@transaction.atomic
def new_path() -> str | None:
    """Returns a link that works once, and ends any earlier one. A site with an admin has none."""
    if has_admin():
        return None
    Invitation.objects.filter(pk=_KEY).delete()
    ends_at = timezone.now() + LIFETIME
    return Invitation.objects.create(pk=_KEY, makes_admin=True, ends_at=ends_at).path
