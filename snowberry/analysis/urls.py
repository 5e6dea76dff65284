from django.urls import path

from snowberry.analysis import views

urlpatterns = [
    path("analysis/", views.AnalysisView.as_view()),
    path("analysis/reading/", views.ReadingView.as_view()),
]
