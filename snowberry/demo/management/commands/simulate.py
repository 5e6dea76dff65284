import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from snowberry.demo.history import make_history
from snowberry.players.models import Player


class Command(BaseCommand):
    help = "Fill an empty database with simulated players and their games."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, default=21, choices=range(366), metavar="DAYS")

    def handle(self, days: int, **_: Any) -> None:
        if Player.objects.exists():
            raise CommandError("This database has players. Simulate into an empty data folder.")
        password = secrets.token_urlsafe(9)
        host = make_history(days, password)
        levels = reverse("admin:profiles_levelreport_changelist")
        self.stdout.write(f"The admin's report on levels is at {levels}?simulated")
        self.stdout.write(f'Sign in as the simulated player "{host}" with the password {password}')
