import contextlib
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from tests.support.sites import EmbeddedSite, ServiceSite, Site


class DurableServiceSite(ServiceSite):
    durable = True


SEEDING = "from benchmarks.seeding import *"
SITES = {"embedded": EmbeddedSite, "service": DurableServiceSite}


@contextlib.contextmanager
def idle_site(mode: str) -> Iterator[Site]:
    with tempfile.TemporaryDirectory() as folder, SITES[mode](Path(folder)) as site:
        site.wait_until_idle()
        yield site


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
