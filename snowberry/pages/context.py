"""What every template is told of this site."""

from django.conf import settings
from django.http import HttpRequest


def site(request: HttpRequest) -> dict[str, bool]:
    return {"sends_mail": bool(settings.SNOWBERRY.email_url)}
