from django.urls import path

from snowberry.entry.openid import newcomers, views
from snowberry.players.accounts import entrance

pages = [
    path("openid/", views.own_identity, name="openid"),
    path("openid/start/", entrance(views.leave_to_sign_in), name="openid_sign_in"),
    path("openid/callback/", views.come_back, name="openid_callback"),
    path("openid/name/", entrance(newcomers.NameView.as_view()), name="openid_name"),
    path("prove/openid/", views.leave_to_prove, name="openid_proof"),
]
