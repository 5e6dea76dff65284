from django.urls import path

from snowberry.portability import views

urlpatterns = [
    path("me/games.json", views.JsonDownloadView.as_view()),
    path("me/games.csv", views.CsvDownloadView.as_view()),
    path("me/deletion/", views.DeletionView.as_view()),
]
