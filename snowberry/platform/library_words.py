"""The messages of Django and allauth that a player can meet, listed so that we translate them.

Their own translations have gaps, and address the reader in another way than ours do. Our catalogue
is searched before theirs, so nothing needs to import this.
"""

from snowberry.platform.wording import phrase

MESSAGES = [
    phrase("This field is required."),
    phrase("Enter a valid email address."),
    phrase("Enter a whole number."),
    phrase("Null characters are not allowed."),
    phrase("Ensure this value is less than or equal to %(limit_value)s."),
    phrase("Ensure this value is greater than or equal to %(limit_value)s."),
    phrase(
        (
            "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
            "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
        )
    ),
    phrase(
        (
            "This password is too short. It must contain at least %d character.",
            "This password is too short. It must contain at least %d characters.",
        )
    ),
    phrase("This password is too common."),
    phrase("You must type the same password each time."),
    phrase("Incorrect password."),
    phrase("Incorrect code."),
]
