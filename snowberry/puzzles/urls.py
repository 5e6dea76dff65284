from django.urls import path

from snowberry.puzzles import views

urlpatterns = [
    path("puzzles/attempts/", views.AttemptsView.as_view()),
    path("puzzles/attempts/<uuid:attempt_id>/", views.AttemptView.as_view()),
    path("puzzles/attempts/<uuid:attempt_id>/explanation/", views.ExplanationView.as_view()),
    path("puzzles/attempts/<uuid:attempt_id>/retry/", views.RetryView.as_view()),
    path("puzzles/drills/", views.DrillsView.as_view()),
    path("me/puzzles/", views.RecordView.as_view()),
]
