from django.urls import path

from snowberry.entry import passkey_pages, proof_pages, second_factor_pages, ways_in_pages
from snowberry.entry.devices import urls as devices
from snowberry.entry.mail import urls as mail
from snowberry.entry.openid import urls as openid
from snowberry.players.accounts import entrance

urlpatterns = devices.urlpatterns

pages = [
    *devices.pages,
    *mail.pages,
    *openid.pages,
    path("ways-in/", ways_in_pages.list_ways_in, name="ways_in"),
    path("password/change/", ways_in_pages.change_password, name="account_change_password"),
    path("password/set/", ways_in_pages.set_password, name="account_set_password"),
    path("signup/passkey/", entrance(passkey_pages.SignupView.as_view()), name="passkey_signup"),
    path("login/passkey/", entrance(passkey_pages.sign_in_with_passkey), name="passkey_login"),
    path("passkeys/add/", passkey_pages.add_passkey, name="add_passkey"),
    path("passkeys/<int:key_id>/", passkey_pages.change_passkey, name="passkey"),
    path("prove/", proof_pages.prove),
    path("staff/", proof_pages.clear_staff),
    path("app/", second_factor_pages.authenticator_app, name="authenticator_app"),
    path("recovery-codes/", second_factor_pages.recovery_codes, name="recovery_codes"),
]
