from django.urls import path
from django.views.generic import RedirectView

from snowberry.pages.views import shell

# The same addresses as in frontend/src/App.tsx.
PAGES = [
    *("", "play/<id>", "deal/<id>", "replay/<id>", "challenge/<id>"),
    *("daily", "daily/<date>", "daily/<date>/<line>", "calendar", "standings"),
    *("leagues", "leagues/<id>", "join/<token>", "history", "stats", "profile", "help"),
]

urlpatterns = [
    *(path(page, shell) for page in PAGES),
    *(path(f"{page}/", shell) for page in PAGES if page),
    path("favicon.ico", RedirectView.as_view(url="/static/icons/mark.svg", permanent=True)),
]
