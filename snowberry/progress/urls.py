from django.urls import path

from snowberry.progress import views

urlpatterns = [
    path("me/history/", views.HistoryView.as_view()),
    path("me/progress/", views.ProgressView.as_view()),
    path("me/next-step/", views.NextStepView.as_view()),
]
