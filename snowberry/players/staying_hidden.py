"""The part of every sign-up that says what others will see, and offers to stay hidden."""

from typing import Any

from django.conf import settings
from django.forms import BooleanField, Form
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy

from snowberry.platform.wording import sentences, t
from snowberry.players.models import Player


class StayingHiddenForm(Form):
    """allauth builds each of its sign-up forms on this one, whichever way in it makes."""

    hidden = BooleanField(label=gettext_lazy("Keep me off the leaderboards"), required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        shown = (
            t("Otherwise every member can see your name, your results and your profile.")
            if settings.SNOWBERRY.members_only
            else t("Otherwise anyone can see your name, your results and your profile.")
        )
        self.fields["hidden"].help_text = format_html(
            '{} <a href="/privacy" target="_blank">{}</a>',
            sentences(shown, t("Those you play with always see your name and results.")),
            t("Privacy"),
        )

    def signup(self, request: HttpRequest, user: Player) -> None:
        """allauth calls this before a guest's games are adopted, so none is ever on a board."""
        user.hidden = self.cleaned_data["hidden"]
        Player.objects.filter(pk=user.pk).update(hidden=user.hidden)
