"""allauth's forms, in our words."""

from typing import Any

from allauth.account import forms
from django.conf import settings
from django.forms import CharField, HiddenInput, TextInput

from snowberry.platform.wording import phrase, t

_PASSWORD_HELP = phrase("At least 8 characters.")


def _reword(field: Any, label: str, help_text: str = "") -> None:
    field.label, field.help_text = label, help_text
    field.widget.attrs.pop("placeholder", None)


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    field_order = ["username", "password1", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _reword(self.fields["username"], t("Name"))
        _reword(self.fields["password1"], t("Password"), t(_PASSWORD_HELP))
        purpose = (
            t("Only for getting back in to your account.")
            if settings.SNOWBERRY.email_url
            else t(
                "This site sends no mail. Its host can write to you if you forget your password."
            )
        )
        _reword(self.fields["email"], t("E-mail (optional)"), purpose)


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The name has no longest length, since another keyboard may spell it in more characters.
        name = TextInput({"autocomplete": "username"})
        self.fields["login"] = CharField(label=t("Name"), widget=name)
        _reword(self.fields["password"], t("Password"))


class _NewPassword:
    fields: dict[str, Any]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if old := self.fields.get("oldpassword"):
            _reword(old, t("Current password"))
        _reword(self.fields["password1"], t("New password"), t(_PASSWORD_HELP))
        _reword(self.fields["password2"], t("The new one again"))


class ChangePasswordForm(_NewPassword, forms.ChangePasswordForm):  # type: ignore[misc]
    account = CharField(required=False, widget=HiddenInput)
    """This names the account if the form is sent again after its sign-in has ended."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["account"] = self.user.name


class ResetPasswordKeyForm(_NewPassword, forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


class SetPasswordForm(_NewPassword, forms.SetPasswordForm):  # type: ignore[misc]
    pass
