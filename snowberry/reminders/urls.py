from django.urls import path

from snowberry.reminders import views

urlpatterns = [
    path("me/reminders/", views.RemindersView.as_view()),
    path("me/reminders/subscription/", views.SubscriptionView.as_view()),
]
