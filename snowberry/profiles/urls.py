from django.urls import path

from snowberry.profiles import views
from snowberry.profiles.glance import GlanceView

urlpatterns = [
    path("me/glance/", GlanceView.as_view()),
    path("players/<str:name>/", views.ProfileView.as_view()),
    path("players/<str:name>/calendar/", views.ProfileCalendarView.as_view()),
]
