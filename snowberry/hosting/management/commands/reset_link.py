from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from snowberry.players import reset_links
from snowberry.players.models import Player


class Command(BaseCommand):
    help = "Print a link with which a player chooses a new password. It works once, for three days."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, name: str, **_: Any) -> None:
        player = Player.objects.named(name)
        if player is None:
            raise CommandError(f"No account is named {name}.")
        try:
            self.stdout.write(settings.SNOWBERRY.url + reset_links.new_path(player))
        except reset_links.Banned as error:
            raise CommandError(error) from None
        if not settings.SNOWBERRY.url:
            note = "SNOWBERRY_URL is not set, so put the site's address in front of that."
            self.stderr.write(note, style_func=str)
