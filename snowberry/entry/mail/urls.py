from django.urls import path

from snowberry.entry.mail import views
from snowberry.players.accounts import entrance

pages = [
    path("password/reset/", views.ask_for_reset, name="account_reset_password"),
    path("code/", entrance(views.ask_to_sign_in), name="mail_sign_in"),
    path("code/type/", entrance(views.sign_in_by_code), name="mail_sign_in_code"),
    path("prove/mail/", views.ask_to_prove, name="mail_proof"),
    path("prove/mail/type/", views.prove_by_code, name="mail_proof_code"),
    path("email/", views.own_address, name="account_email"),
    path("email/confirm/", views.confirm_by_code, name="mail_confirm_code"),
]
