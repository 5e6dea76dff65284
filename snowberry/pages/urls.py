import json
import re
from pathlib import Path

from django.urls import path
from django.views.generic import RedirectView

from snowberry.pages import worker
from snowberry.pages.views import shell

# The client's router is built from the same file.
_ROUTES = json.loads((Path(__file__).parent / "static/routes.json").read_bytes())
PAGES = [re.sub(r":(\w+)", r"<\1>", route).removeprefix("/") for route in _ROUTES.values()]

urlpatterns = [
    *(path(page, shell) for page in PAGES),
    *(path(f"{page}/", shell) for page in PAGES if page),
    path("service-worker.js", worker.script, {"pages": tuple(_ROUTES.values())}),
    path("offline.html", worker.blank_shell),
    path("favicon.ico", RedirectView.as_view(url="/static/icons/mark.svg", permanent=True)),
]
