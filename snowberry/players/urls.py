from django.urls import path

from snowberry.players import views

urlpatterns = [
    path("me/", views.MeView.as_view()),
    path("me/guest-games/", views.GuestGamesView.as_view()),
]
