"""How times are spread."""

from collections.abc import Mapping

from snowberry.platform.api.shapes import Histogram

BUCKET_MS = 30_000
BUCKETS = 40


def bucket_of(ms: int) -> int:
    return min(ms // BUCKET_MS, BUCKETS - 1)


def histogram(counts_by_ms: Mapping[int, int]) -> Histogram:
    counts: list[int] = []
    for ms, count in counts_by_ms.items():
        if count:
            add_to(counts, ms, count)
    return Histogram(bucket_ms=BUCKET_MS, counts=counts)


def add_to(counts: list[int], ms: int, count: int = 1) -> None:
    bucket = bucket_of(ms)
    counts += [0] * (bucket + 1 - len(counts))
    counts[bucket] += count
