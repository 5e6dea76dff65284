from django.urls import path
from django.views.decorators.gzip import gzip_page

from snowberry.races import views
from snowberry.races.consumers import RaceConsumer

_RACE = "races/<uuid:race_id>/"
_RACER = f"{_RACE}players/<int:racer_id>/"

urlpatterns = [
    path("races/", views.RacesView.as_view()),
    path("races/now/", views.RaceNowView.as_view()),
    path(_RACE, views.RaceView.as_view()),
    path(f"{_RACE}join/", views.JoinView.as_view()),
    path(f"{_RACE}leave/", views.LeaveView.as_view()),
    path(f"{_RACE}start/", views.StartView.as_view()),
    path(f"{_RACE}finish/", views.FinishView.as_view()),
    path(f"{_RACE}rematch/", views.RematchView.as_view()),
    path(f"{_RACE}qr/", views.CodeView.as_view()),
    # A host's phone reads a crowd's whole field again and again.
    path(f"{_RACE}players/", gzip_page(views.RacersView.as_view())),
    path(_RACER, views.RacerView.as_view()),
    path(f"{_RACER}deals/<int:index>/", views.ReplayView.as_view()),
]
socket_patterns = [RaceConsumer.at(f"ws/v1/{_RACE}")]
