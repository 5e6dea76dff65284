from django.urls import path

from snowberry.club.invitations import card_views, views

pages = [
    path("invitation/<slug:token>/", views.invitation_page, name="invitation"),
    path("host/invitations/", views.invitations, name="host_invitations"),
    path("host/invitations/<uuid:key>/", views.one_invitation, name="host_invitation"),
    path("host/invitations/<uuid:key>/withdraw/", views.withdraw, name="host_withdraw"),
    path("host/invitations/cards/", card_views.name_list, name="host_name_list"),
    path("host/invitations/cards/<uuid:key>/", card_views.card_sheet, name="host_cards"),
]
