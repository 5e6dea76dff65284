"""How times are spread, counted by the database."""

from typing import Any

from django.db.models import BigIntegerField, Count, F, QuerySet
from django.db.models.functions import Least

from snowberry.platform.api.shapes import Histogram

BUCKET_MS = 30_000
BUCKETS = 40


def histogram_of_times(rows: QuerySet[Any]) -> Histogram:
    bucket = Least(F("elapsed_ms") / BUCKET_MS, BUCKETS - 1, output_field=BigIntegerField())
    grouped = rows.order_by().annotate(bucket=bucket).values_list("bucket")
    counts = dict(grouped.annotate(count=Count("*")))
    filled = [counts.get(index, 0) for index in range(max(counts, default=-1) + 1)]
    return Histogram(bucket_ms=BUCKET_MS, counts=filled)
