from django.urls import path

from snowberry.entry.devices import views
from snowberry.entry.devices.pages import ask, pair

urlpatterns = [
    path("me/devices/", views.DevicesView.as_view()),
    path("me/devices/<uuid:device_id>/", views.DeviceView.as_view()),
    path("me/pairings/", views.PairingsView.as_view()),
]

pages = [
    path("pair/", pair, name="pair"),
    path("pair/<code>/", ask, name="pairing_link"),
    path("link/<code>/", ask, name="host_link"),
]
