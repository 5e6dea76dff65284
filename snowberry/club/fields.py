"""Fields that the host's forms share."""

import uuid
from typing import Any

from django import forms

from snowberry.platform.wording import t
from snowberry.players.names import is_readable, tidied


class Key(forms.UUIDField):
    """A form that is sent twice has the same key, and makes nothing more."""

    def __init__(self) -> None:
        super().__init__(initial=uuid.uuid4, widget=forms.HiddenInput)


class Line(forms.CharField):
    """Takes one line of text that all shows."""

    def to_python(self, value: Any) -> str:
        text = tidied(super().to_python(value) or "")
        if text and not is_readable(text):
            raise forms.ValidationError(t("Use visible characters only."))
        return text


class Lines(forms.CharField):
    """A browser sends a line break as two characters, though it counted one."""

    def to_python(self, value: Any) -> str:
        return "\n".join((super().to_python(value) or "").splitlines())
