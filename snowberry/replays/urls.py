from django.urls import path

from snowberry.replays import views

urlpatterns = [
    path("games/<uuid:game_id>/replay/", views.ReplayView.as_view()),
    path("games/<uuid:game_id>/comparisons/", views.ComparisonsView.as_view()),
    path("games/<uuid:game_id>/comparisons/<str:other>/", views.ComparisonView.as_view()),
]
