import contextlib
import resource
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import psutil

from tests.support.sites import EmbeddedSite, ServiceSite, Site


class DurableServiceSite(ServiceSite):
    durable = True


SEEDING = "from benchmarks.seeding import *"
SITES = {"embedded": EmbeddedSite, "service": DurableServiceSite}
AS_IF_THE_DAILIES_WERE_PROVED = """UPDATE deals_deal SET is_par_final = true, proof_asked_at = NULL,
    at_least = length(line) - length(replace(line, ' ', '')) + 1 WHERE reserved_until IS NOT NULL"""
"""A new site spends its first quarter of an hour on that."""


@contextlib.contextmanager
def idle_site(mode: str) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, SITES[mode](Path(folder)) as site:
        site.wait_until_idle()
        site.sql(AS_IF_THE_DAILIES_WERE_PROVED)
        yield site


def cpu_seconds(site: Site) -> dict[str, float]:
    parts = {"web": site.webs}
    if stores := getattr(site, "stores", None):
        parts |= {"PostgreSQL": [stores.postgres], "Redis": [stores.redis]}
    seconds = dict.fromkeys(parts, 0.0)
    for name, processes in parts.items():
        for root in (psutil.Process(each.child.pid) for each in processes):
            for process in [root, *root.children()]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(process.cpu_times()[:4])
    return seconds | {"the generator": sum(psutil.Process().cpu_times()[:2])}


def allow_many_sockets() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))


def show(what: str, value: object, target: str = "") -> None:
    print(f"  {what:58} {value!s:34} {target and f'target: {target}'}", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]


def spread(seconds: Sequence[float]) -> str:
    median, high, worst = (1000 * percentile(seconds, share) for share in (0.5, 0.95, 1))
    return f"median {median:.0f}, p95 {high:.0f}, max {worst:.0f} ms"


def timed(work: Callable[..., object], *arguments: object) -> float:
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began
