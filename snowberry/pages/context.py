"""What every template is told of this site."""

from django.conf import settings
from django.http import HttpRequest

from snowberry.pages.previews import PLAIN


def site(request: HttpRequest) -> dict[str, object]:
    return {
        "sends_mail": bool(settings.SNOWBERRY.email_url),
        # Behind a proxy, the request may name another scheme or host than the one people use.
        "origin": settings.SNOWBERRY.url or request.build_absolute_uri("/").removesuffix("/"),
        "preview": PLAIN,
    }
