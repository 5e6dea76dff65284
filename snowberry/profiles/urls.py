from django.urls import path

from snowberry.profiles import views

urlpatterns = [
    path("me/glance/", views.GlanceView.as_view()),
    path("players/<str:name>/", views.ProfileView.as_view()),
    path("players/<str:name>/calendar/", views.ProfileCalendarView.as_view()),
]
