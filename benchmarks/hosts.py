"""Three web hosts behind Caddy and two of workers, in network namespaces, which takes root.

python -m benchmarks.hosts [--no-faults] [--no-distance]
"""

import sys
import tempfile
from pathlib import Path

import typer

from benchmarks import hosts_distance, hosts_faults
from tests.support import clock
from tests.support.hosts import network
from tests.support.hosts.site import SiteOnHosts


def main(faults: bool = True, distance: bool = True) -> None:
    if not network.can_be_made():
        print("  Left out, since this user cannot make network namespaces.")
        return
    clock.keep_to_clear_hours()
    broken: list[str] = []
    with (
        tempfile.TemporaryDirectory() as folder,
        SiteOnHosts(Path(folder), web_hosts=3, worker_hosts=2) as site,
    ):
        if faults:
            broken += hosts_faults.run(site)
        if distance:
            broken += hosts_distance.run(site)
    if broken:
        sys.exit(f"Broken: {'; '.join(broken)}.")


if __name__ == "__main__":
    typer.run(main)
