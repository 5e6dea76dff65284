"""Where allauth meets invitations. Every way of signing up makes its account through here."""

from typing import Any

from allauth.core.exceptions import ImmediateHttpResponse
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest

from snowberry.club.invitations import actions, holding
from snowberry.players import adapter
from snowberry.players.models import Player


class Adapter(adapter.Adapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return holding.may_sign_up(request)

    @transaction.atomic
    def save_user(self, request: HttpRequest, user: Player, *args: Any, **kwargs: Any) -> Player:
        player: Player = super().save_user(request, user, *args, **kwargs)
        invitation = holding.held_by(request)
        is_invited = invitation is not None and actions.accept(invitation, player)
        if settings.SNOWBERRY.members_only and not is_invited:
            raise ImmediateHttpResponse(holding.ended_page(request))
        return player
