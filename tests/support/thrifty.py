"""The real settings, for servers that live a few minutes.

Each would spend that time on the par of a month's dailies and of a hundred pooled deals, which no
test plays. Here those keep the line that they were drawn with. Other deals are studied and proved
as usual, for at most two seconds. Puzzles are mined only for a player who has run out. Wins are
checked for copies, but only against the lines that the solver prints at once. Games are graded
with little search, and passwords are hashed with little memory.
"""

from django.apps import AppConfig
from django.contrib.auth.hashers import Argon2PasswordHasher

from snowberry.settings import *  # noqa: F403
from snowberry.settings import INSTALLED_APPS, LANGUAGES, LOCALE_PATHS, SNOWBERRY

INSTALLED_APPS = [*INSTALLED_APPS, f"{__name__}.Thrift"]
BACKGROUND_NICENESS = 1  # Any more, and other tests would starve its jobs.
PUSH_SERVICES = [r"http://127\.0\.0\.1:\d+"]  # So no test can post to a real one.
# A test that wants the pseudo-language writes its catalogue here, before the site starts.
LANGUAGES = [*LANGUAGES, ("el", "Pseudo")]
LOCALE_PATHS = [*LOCALE_PATHS, SNOWBERRY.data_dir / "locale"]


def _as_studied(draw):
    def drawn(*arguments):
        deal = draw(*arguments)
        if deal:
            deal.is_studied = True
        return deal

    return drawn


class Thrift(AppConfig):
    name = "tests.support"

    def ready(self):
        from snowberry.daily import schedule
        from snowberry.deals import drawing, proving
        from snowberry.moderation.copies import checking
        from snowberry.platform import jobs
        from snowberry.puzzles import supply
        from solver.analysis import grade

        drawing.winnable_deal = _as_studied(drawing.winnable_deal)
        drawing.try_a_number = _as_studied(drawing.try_a_number)
        schedule.PROOFS_AT_A_TIME = 0
        proving.CPU_SECONDS = 2
        checking.AT_FIRST = checking.AT_LENGTH = 10_000
        del jobs.DECLARED[supply.keep_for_newcomers.name]
        grade.QUICK = grade.QUICK._replace(width=8, nodes=20_000)
        supply.AHEAD = 1
        supply.NEAR, supply.AHEAD_IN_A_THEME = 10_000, 0
        Argon2PasswordHasher.memory_cost, Argon2PasswordHasher.parallelism = 64, 1
