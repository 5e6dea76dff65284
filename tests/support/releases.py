"""What each release left in tests/cases, for later ones to be held to. Never edit those files."""

import json
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from tests.support.sites import ROOT, EmbeddedSite

CASES = ROOT / "tests/cases"


class Release(NamedTuple):
    version: str

    def __str__(self):
        return self.version

    def path(self, suffix) -> Path:
        return CASES / f"release-{self.version}.{suffix}"

    def schema(self):
        return json.loads(self.path("schema.json").read_text())

    def kept(self):
        """The moment of its backup, its secret key, and its answers for each cookie."""
        return json.loads(self.path("json").read_text())

    def site(self, folder, seconds_later=0, **settings):
        """An empty site with the backup's secret key, and its clock at the backup's moment."""
        kept = self.kept()
        shift = (datetime.fromisoformat(kept["at"]) - datetime.now(UTC)).total_seconds()
        settings["SNOWBERRY_SECRET_KEY"] = kept["secret_key"]
        return EmbeddedSite(folder, shift + seconds_later, **settings)


FIRST = Release("1.0")
RELEASES = [Release(path.stem.removeprefix("release-")) for path in sorted(CASES.glob("*.backup"))]
LATEST = RELEASES[-1]
