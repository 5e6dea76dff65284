"""The embedded mode: the same Celery workers and beat, as threads of the web process."""

import contextlib
import threading
from collections.abc import Iterator
from typing import Any

from celery.beat import Service
from celery.worker import state
from django.core.management import CommandError, call_command

from snowberry.celery import BACKGROUND, COACH, app, make_app
from snowberry.platform.jobs import heartbeats
from snowberry.platform.jobs.running import release_all

THREADS = {COACH: 2, BACKGROUND: 1}


@contextlib.contextmanager
def running() -> Iterator[None]:
    try:
        call_command("migrate", verbosity=0, interactive=False)
    except CommandError as error:
        raise SystemExit(f"snowberry: {error}") from None
    release_all()  # Whoever held a job was a thread of the last run.
    workers = [_worker(queue, threads) for queue, threads in THREADS.items()]
    for part in [*workers, Service(app, scheduler_cls=app.conf.beat_scheduler)]:
        threading.Thread(target=part.start, daemon=True).start()
    for queue in THREADS:
        heartbeats.beat(queue)  # The first request may come before their own first word.
    try:
        yield
    finally:
        state.should_stop = True  # type: ignore[assignment]
        for worker in workers:
            # Jobs not begun are rows, and wait for the next start. One more may still come in.
            worker.pool.on_apply = lambda *_, **__: None
            worker.pool.executor.shutdown(wait=False, cancel_futures=True)


def _worker(queue: str, threads: int) -> Any:
    # Each worker has an app, because Celery keeps the choice of queues on the app.
    own: Any = make_app(current=False)
    if queue == BACKGROUND:  # Nobody is waiting for it, and polling is all an idle server does.
        own.conf.broker_transport_options = {"polling_interval": 0.25}
    return own.WorkController(
        hostname=f"{queue}@embedded",
        queues=[queue],
        pool_cls="threads",
        concurrency=threads,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
