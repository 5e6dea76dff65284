from django.urls import path

from snowberry.coach import views

urlpatterns = [
    path("games/<uuid:game_id>/hint/", views.HintView.as_view()),
    path("games/<uuid:game_id>/review/", views.ReviewView.as_view()),
    path("games/<uuid:game_id>/review/tries/", views.TriesView.as_view()),
    path("me/coaching/", views.CoachingView.as_view()),
]
