"""What every template is told of this site."""

from django.conf import settings
from django.http import HttpRequest

from snowberry.pages.previews import plain_preview
from snowberry.platform.api.views import address_of


def origin_of(request: HttpRequest) -> str:
    return address_of(request, "/").removesuffix("/")


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "sends_mail": bool(settings.SNOWBERRY.email_url),
        "origin": origin_of(request),
        "path": request.get_full_path(),
        "preview": plain_preview(),
    }
