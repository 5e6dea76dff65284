from django.urls import path

from snowberry.tournaments import views

_LEAGUE = "leagues/<uuid:league_id>/"

urlpatterns = [
    path("tournaments/", views.TournamentsView.as_view()),
    path("tournaments/calendar.ics", views.CalendarView.as_view(), name="tournament_calendar"),
    path(f"{_LEAGUE}tournaments/", views.LeagueTournamentsView.as_view()),
    path(f"{_LEAGUE}tournaments/<uuid:race_id>/", views.LeagueTournamentView.as_view()),
    path(f"{_LEAGUE}calendar.ics", views.LeagueCalendarView.as_view(), name="league_calendar"),
]
