import json
import re
from pathlib import Path

from django.urls import path
from django.views.generic import RedirectView

from snowberry.pages import worker
from snowberry.pages.language import choose_language
from snowberry.pages.views import shell

# The client's router is built from the same file.
_ROUTES = json.loads((Path(__file__).parent / "static/routes.json").read_bytes())
_PAGES = {name: re.sub(r":(\w+)", r"<\1>", route)[1:] for name, route in _ROUTES.items()}

urlpatterns = [
    path("service-worker.js", worker.script, {"pages": tuple(_ROUTES.values())}),
    *(path(page, shell, {"route": name}) for name, page in _PAGES.items()),
    *(path(f"{page}/", shell, {"route": name}) for name, page in _PAGES.items() if page),
    path("accounts/language/", choose_language, name="language"),
    path("offline.html", worker.blank_shell),
    path(
        "favicon.ico",
        RedirectView.as_view(url="/static/icons/mark.svg", permanent=True),
        name="favicon",
    ),
]
