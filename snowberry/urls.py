"""Every address: the API, its sockets, accounts, the admin and the pages."""

from typing import Any

from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularJSONAPIView, SpectacularSwaggerSplitView

from snowberry.analysis import urls as analysis
from snowberry.challenges import urls as challenges
from snowberry.climbs import urls as climbs
from snowberry.club import urls as club
from snowberry.coach import urls as coach
from snowberry.daily import urls as daily
from snowberry.entry import urls as entry
from snowberry.games import urls as games
from snowberry.hosting import views as hosting
from snowberry.inbox import urls as inbox
from snowberry.leagues import urls as leagues
from snowberry.moderation import urls as moderation
from snowberry.platform.sockets.consumer import NowhereConsumer
from snowberry.players import urls as players
from snowberry.portability import urls as portability
from snowberry.profiles import urls as profiles
from snowberry.progress import urls as progress
from snowberry.puzzles import urls as puzzles
from snowberry.races import urls as races
from snowberry.reminders import urls as reminders
from snowberry.replays import urls as replays
from snowberry.tournaments import urls as tournaments

_apps = (
    *(players, games, coach, analysis, inbox),
    *(daily, races, climbs, puzzles),
    *(tournaments, leagues, challenges),
    *(profiles, progress, reminders, replays, portability, entry, moderation),
)

urlpatterns = [
    path("api/v1/", include([pattern for app in _apps for pattern in app.urlpatterns])),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/v1/docs/", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="api-docs"),
    path("accounts/", include("snowberry.players.accounts")),
    path("accounts/", include(entry.pages)),
    path("admin/", admin.site.urls),
    path("healthz", hosting.health, name="health"),
    path("metrics", hosting.metrics, name="metrics"),
    path("", include(club.pages)),
    path("", include("snowberry.pages.urls")),
]

socket_patterns: list[Any] = [
    *games.socket_patterns,
    *daily.socket_patterns,
    *races.socket_patterns,
    *inbox.socket_patterns,
    *leagues.socket_patterns,
    *challenges.socket_patterns,
    NowhereConsumer.at(""),
    NowhereConsumer.at("<path:rest>"),
]

handler400 = "snowberry.pages.errors.bad_request"
handler403 = "snowberry.pages.errors.forbidden"
handler404 = "snowberry.pages.errors.not_found"
handler500 = "snowberry.pages.errors.server_error"
