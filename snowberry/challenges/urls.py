from django.urls import path

from snowberry.challenges import views
from snowberry.challenges.consumers import ChallengeConsumer

urlpatterns = [
    path("challenges/", views.ChallengesView.as_view()),
    path("challenges/<uuid:challenge_id>/", views.ChallengeView.as_view()),
    path("games/<uuid:game_id>/challenge/", views.GameChallengeView.as_view()),
]
socket_patterns = [ChallengeConsumer.at("ws/v1/challenges/<uuid:challenge_id>/")]
