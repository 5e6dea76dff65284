from django.urls import path

from snowberry.portability import views

urlpatterns = [
    path("me/games.json", views.JsonExportView.as_view()),
    path("me/games.csv", views.CsvExportView.as_view()),
    path("me/deletion/", views.DeletionView.as_view()),
]
