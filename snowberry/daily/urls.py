from django.urls import path
from django.views.decorators.gzip import gzip_page

from snowberry.daily import views
from snowberry.daily.consumers import LeaderboardConsumer

urlpatterns = [
    path("daily/<str:date>/", views.DailyView.as_view()),
    path("daily/<str:date>/attempt/", views.AttemptView.as_view()),
    # Whoever ranks below the first page reads it again for their own row.
    path("daily/<str:date>/leaderboard/", gzip_page(views.LeaderboardView.as_view())),
    path("daily/<str:date>/post-mortem/", views.PostMortemView.as_view()),
    path("standings/", views.StandingsView.as_view()),
    path("me/calendar/", views.CalendarView.as_view()),
]
socket_patterns = [LeaderboardConsumer.at("ws/v1/daily/<str:date>/")]
