from django.urls import path

from snowberry.climbs import views

urlpatterns = [
    path("climbs/", views.ClimbsView.as_view()),
    path("climbs/standings/", views.StandingsView.as_view()),
    path("climbs/<uuid:climb_id>/", views.ClimbView.as_view()),
    path("me/climbing/", views.ClimbingView.as_view()),
]
