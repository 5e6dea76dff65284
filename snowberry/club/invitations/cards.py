"""Making members from a list of names, and the cards with which they come in."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple
from urllib.parse import urlsplit
from uuid import UUID

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from snowberry.club.invitations.name_lists import Listed
from snowberry.club.models.invitations import SHEET_LIFETIME, CardSheet
from snowberry.entry import links, one_time_codes
from snowberry.leagues.actions import join
from snowberry.membership.models import League
from snowberry.platform.api.errors import Refusal
from snowberry.platform.api.views import address_of
from snowberry.platform.jobs import Lane, job
from snowberry.platform.wording import t
from snowberry.players import names
from snowberry.players.models import Player
from snowberry.players.reset_links import Banned


class Card(NamedTuple):
    player: Player
    link: links.Link


class Checked(NamedTuple):
    line: int
    name: str
    problem: str


def check(listed: Iterable[Listed]) -> list[Checked]:
    """Says of each name why it cannot be a new member's, by the rules of signing up."""
    checked: list[Checked] = []
    lines_by_look: dict[str, int] = {}
    for line, name in listed:
        looks = names.lookalikes(name)
        problem = _problem_with(name)
        if twin := next(filter(None, map(lines_by_look.get, looks)), None):
            problem = t("It is the same as line {line}, or looks too much like it.", line=twin)
        if not problem:
            lines_by_look |= dict.fromkeys(looks, line)
        checked.append(Checked(line, name, problem))
    return checked


def _problem_with(name: str) -> str:
    if not name:
        return t("This line has no name.")
    if len(name) > names.LONGEST_NAME:
        return t("A name has at most {most} characters.", most=names.LONGEST_NAME)
    try:
        get_adapter().clean_username(name)
    except ValidationError as error:
        return error.messages[0]
    return ""


@transaction.atomic
def make_members(key: UUID, wanted: Sequence[str], league: League | None) -> CardSheet:
    """Makes all of them or none. The same `key` again gives the same cards, and makes nobody."""
    sheet, is_new = CardSheet.objects.get_or_create(pk=key)
    if is_new:
        sheet.codes = [links.make(_make_member(name, league)).code for name in wanted]
        sheet.save()
    return sheet


@transaction.atomic
def make_card(key: UUID, player: Player) -> CardSheet:
    """Ends the member's earlier card. The same `key` again gives the same one."""
    sheet, is_new = CardSheet.objects.get_or_create(pk=key)
    if is_new:
        try:
            sheet.codes = [links.make(player).code]
        except Banned:
            raise Refusal(409, "suspended", t("A suspended member cannot sign in.")) from None
        sheet.save()
    return sheet


def _make_member(name: str, league: League | None) -> Player:
    problem = _problem_with(name)
    if not problem:
        try:
            player = Player.objects.create_user(name)
            if league:
                join(player, league.invite)
        except IntegrityError:
            problem = t("That name was taken just now.")
        except Refusal as refusal:
            problem = str(refusal)
        else:
            return player
    raise ValidationError(t("Nobody was added. {name}: {problem}", name=name, problem=problem))


def recent_sheets() -> QuerySet[CardSheet]:
    return CardSheet.objects.filter(made_at__gt=timezone.now() - SHEET_LIFETIME)


def unused_cards(sheet: CardSheet) -> list[Card]:
    found = ((code, one_time_codes.find(code)) for code in sheet.codes)
    return [
        Card(row.player, links.Link(code, row.expires_at))
        for code, row in found
        if row and row.used_by is None and row.player.is_active
    ]


def page(request: HttpRequest, cards: Sequence[Card]) -> HttpResponse:
    """Shows the cards, ready to be printed."""
    site = address_of(request, "/").removesuffix("/")
    told = {"cards": cards, "site": site, "is_local": is_local(site)}
    return render(request, "club/invitations/cards.html", told)


def is_local(address: str) -> bool:
    """Says whether a link opens only on the computer that serves it."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@job(Lane.STOCK, every=timedelta(hours=1))
def forget_old_sheets() -> None:
    CardSheet.objects.filter(made_at__lte=timezone.now() - SHEET_LIFETIME).delete()
