from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from snowberry.club.invitations import first_admin


class Command(BaseCommand):
    help = "Print a link that makes the site's first admin. It works once, for a day."

    def handle(self, **_: Any) -> None:
        path = first_admin.new_path()
        if path is None:
            raise CommandError(
                "This site has an admin, who can make others at /host/members/. "
                "For a forgotten password, use reset_link."
            )
        self.stdout.write(settings.SNOWBERRY.url + path)
        if not settings.SNOWBERRY.url:
            note = "SNOWBERRY_URL is not set, so put the site's address in front of that."
            self.stderr.write(note, style_func=str)
