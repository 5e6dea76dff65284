"""What a simulated league's members do besides playing the daily."""

import random
from collections.abc import Callable
from datetime import timedelta
from typing import get_args

from django.utils import timezone

from snowberry.challenges.actions import issue
from snowberry.daily.models import Attempt
from snowberry.leagues import champions, weighing
from snowberry.leagues.models import League
from snowberry.leagues.reactions import react
from snowberry.leagues.shapes import ReactionKind
from snowberry.play.models import Game, Standing, Status
from snowberry.play.starting import start_casual
from snowberry.players.models import Player


def add_club_life(league: League, chance: random.Random, play: Callable[[Game], None]) -> None:
    league.memberships.update(joined_at=league.owner.date_joined)
    members = [each.player for each in league.memberships.order_by("pk")]
    while champions.decide_piece():
        pass
    since = timezone.localdate() - timedelta(days=2)
    wins = Attempt.objects.filter(player__in=members, day__gte=since, game__status=Status.WON)
    for win in wins.order_by("pk"):
        if win.game.standing == Standing.RANKED:
            weighing.weigh(win.game_id)
        for giver in members:
            if giver != win.player and chance.random() < 0.3:
                kind = chance.choice(get_args(ReactionKind)[:-1])  # The last is for a loss.
                react(giver, league.pk, win.day, win.player_id, kind)
    host, mate, *_ = members
    _challenge(host, mate, play)
    _challenge(members[-1], host, play)


def _challenge(sender: Player, friend: Player, play: Callable[[Game], None]) -> None:
    wins = sender.games.filter(standing=Standing.RANKED).order_by("-started_at")
    if won := next((game for game in wins if not game.is_secret), None):
        reply = start_casual(friend, won.deal, timezone.now() - timedelta(hours=1))
        issue(sender, won.pk)[0].replies.create(game=reply)
        play(reply)
