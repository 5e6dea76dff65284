from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import transaction

from snowberry.entry import links, second_factor, ways_in
from snowberry.entry.models import CodeTry
from snowberry.players.locks import lock_if_there
from snowberry.players.models import Player
from snowberry.players.reset_links import Banned


class Command(BaseCommand):
    help = (
        "Remove an account's passkeys, authenticator app and recovery codes, so that an admin or "
        "a moderator who has lost them can set up new ones."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")

    @transaction.atomic
    def handle(self, name: str, **_: Any) -> None:
        named = Player.objects.named(name)
        player = named and lock_if_there(named.pk)
        if not player:
            raise CommandError(f"No account is named {name}.")
        if not player.is_active:
            raise CommandError(Banned(player))
        second_factor.of(player).delete()
        CodeTry.objects.filter(player=player).delete()
        self.stdout.write(f"{player.name} now has no passkeys, app or recovery codes.")
        if not ways_in.of(player):
            self.stdout.write("That leaves no way in, so here is a link that signs in once:")
            self.stdout.write(settings.SNOWBERRY.url + links.make(player).path)
