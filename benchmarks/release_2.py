"""What a benchmark must do differently to drive a built checkout of release 2.0."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from benchmarks.measuring import AS_IF_THE_DAILIES_WERE_PROVED, SITES
from benchmarks.wires import Socket
from tests.support.sites import Site

START_MINING = "from snowberry.puzzles.supply import *; MINE.ask(NEWCOMER, owner=jobs.MINING)"
DRAW_RACE = """
from snowberry.deals import actions, drawing
from snowberry.races.models import Race

deal = actions.keep(drawing.winnable_deal())
Race.objects.get(pk="{race_id}").drawn.create(index=0, cells=deal.cells, deal=deal)
print(deal.pk)
"""


@contextlib.contextmanager
def idle_site(mode: str, checkout: str) -> Iterator[Site]:
    """The site runs on the checkout's own `.venv`, and is seeded by its own `benchmarks`."""
    never_pinging = mock.patch.object(Socket, "quiet_seconds", 1e6)
    with never_pinging, tempfile.TemporaryDirectory() as folder:
        site = SITES[mode](Path(folder))
        site.root = Path(checkout).absolute()
        site.python = site.root / ".venv/bin/python"
        site.is_the_miner = "task = 'snowberry.puzzles.tasks.mine'"
        with site:
            site.wait_until_idle()
            site.sql(AS_IF_THE_DAILIES_WERE_PROVED)
            yield site
