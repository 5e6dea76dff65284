from django.urls import path

from snowberry.games import views
from snowberry.games.consumers import GameConsumer

urlpatterns = [
    path("games/", views.GamesView.as_view()),
    path("games/<uuid:game_id>/", views.GameView.as_view()),
    path("games/<uuid:game_id>/actions/", views.ActionsView.as_view()),
    path("games/<uuid:game_id>/practice/", views.PracticeView.as_view()),
    path("games/<uuid:game_id>/resign/", views.ResignView.as_view()),
    path("games/<uuid:game_id>/unsent/", views.UnsentView.as_view()),
    path("me/pocket/", views.OfflineDealsView.as_view()),
    path("me/stats/", views.StatisticsView.as_view()),
    path("me/numbers/", views.NumbersView.as_view()),
    path("me/guest-games/latest/", views.LatestGuestGamesView.as_view()),
]
socket_patterns = [GameConsumer.at("ws/v1/games/<uuid:game_id>/")]
