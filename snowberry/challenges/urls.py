from django.urls import path

from snowberry.challenges import views

urlpatterns = [
    path("challenges/", views.ChallengesView.as_view()),
    path("challenges/<uuid:challenge_id>/", views.ChallengeView.as_view()),
]
