from django.urls import path

from snowberry.leagues import views
from snowberry.leagues.consumers import LeagueConsumer, LeagueDayConsumer

_MEMBERS_DAY = "leagues/<uuid:league_id>/daily/<str:date>/members/"

urlpatterns = [
    path("leagues/", views.LeaguesView.as_view()),
    path("leagues/<uuid:league_id>/", views.LeagueView.as_view()),
    path("leagues/<uuid:league_id>/invite/", views.InviteView.as_view()),
    path("leagues/<uuid:league_id>/members/<int:member_id>/", views.MemberView.as_view()),
    path("leagues/<uuid:league_id>/standings/", views.LeagueStandingsView.as_view()),
    path("leagues/<uuid:league_id>/champions/", views.ChampionsView.as_view()),
    path(_MEMBERS_DAY, views.LeagueDayView.as_view()),
    path(f"{_MEMBERS_DAY}<int:member_id>/reaction/", views.ReactionView.as_view()),
    path("invitations/", views.InvitationsView.as_view()),
    path("invitations/<slug:token>/", views.InvitationView.as_view()),
    path("daily/<str:date>/mates/", views.MatesView.as_view()),
    path("daily/<str:date>/ghosts/", views.RivalsView.as_view()),
    path("daily/<str:date>/ghosts/<slug:rival_id>/", views.GhostView.as_view()),
]
socket_patterns = [
    LeagueConsumer.at("ws/v1/leagues/<uuid:league_id>/"),
    LeagueDayConsumer.at(f"ws/v1/{_MEMBERS_DAY}"),
]
