"""The one list of what a stranger may reach on a site for members. All else is refused.

Each page is listed by its name in a `urls.py`. Static files are served before anyone is asked.
"""

OPEN_PAGES = frozenset(
    {
        # Signing in
        "account_login",
        "account_logout",
        "account_inactive",
        "account_reset_password",
        "account_reset_password_done",
        "account_reset_password_from_key",
        "account_reset_password_from_key_done",
        "passkey_login",
        "mail_sign_in",
        "mail_sign_in_code",
        "openid_sign_in",
        "openid_callback",
        "openid_name",  # It asks for an invitation itself.
        "pair",
        "pairing_link",
        "host_link",
        # What those pages need
        "language",
        "favicon",
        # An invitation's page, and the calendars, which each ask for a member's key
        "invitation",
        "league_calendar",
        "tournament_calendar",
        # For machines. The metrics ask for a token of their own.
        "health",
        "metrics",
        "robots",
    }
)

SIGN_UP_PAGES = frozenset({"account_signup", "passkey_signup", "privacy"})
"""These are for a browser that has opened an invitation."""

_RACE = "api/v1/races/<uuid:race_id>/"
_GAME = "api/v1/games/<uuid:game_id>/"
VISITORS_ROUTES = frozenset(
    {
        *(f"GET races/<id>{page}{end}" for page in ("", "/watch", "/compare") for end in ("", "/")),
        *(f"GET {_RACE}{part}" for part in ("", "qr/", "players/")),
        f"GET {_RACE}players/<int:racer_id>/deals/<int:index>/",
        *(f"POST {_RACE}{part}/" for part in ("join", "leave", "finish")),
        *(f"GET {_GAME}{part}" for part in ("", "actions/")),
        *(f"POST {_GAME}{part}/" for part in ("actions", "resign")),
        "GET privacy",  # With the race's id as `?race=`.
        "SOCKET ws/v1/races/<uuid:race_id>/",
        "SOCKET ws/v1/games/<uuid:game_id>/",
    }
)
"""These serve a race whose host lets visitors in, and a visitor's own games of it."""
