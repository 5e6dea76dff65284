"""The Celery app: `celery -A snowberry worker` and `celery -A snowberry beat`."""

import mmap
import os
from typing import Any

from celery import Celery, signals
from celery.worker import state

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snowberry.settings")

from django.conf import settings

from snowberry.connections import broker_tls, site_id

COACH = "coach"
BACKGROUND = "background"
WORK = "snowberry.work"
WAKE_EVERY_SECONDS = 2
"""Beat has the workers look for jobs this often, so a lost message only delays one."""

_was_told_to_stop = mmap.mmap(-1, 1)
"""A worker's pool shares this byte. Celery's own flag is set only in the main process."""


def _options(queue: str) -> dict[str, Any]:
    """Messages expire, so that they do not pile up before a worker that is busy or away."""
    return {"queue": queue, "expires": 60}


def make_app(*, current: bool = True) -> Celery:
    made = Celery("snowberry", set_as_current=current)
    made.conf.update(
        task_ignore_result=True,
        task_queues={COACH: {}, BACKGROUND: {}},
        task_default_queue=BACKGROUND,
        task_publish_retry=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        beat_scheduler="celery.beat:Scheduler",
        beat_schedule={
            queue: {
                "task": WORK,
                "schedule": WAKE_EVERY_SECONDS,
                "args": [queue],
                "options": _options(queue),
            }
            for queue in (COACH, BACKGROUND)
        },
    )
    if settings.SNOWBERRY.embedded:
        # The memory broker polls once a second unless told otherwise, and its worker stalls for
        # two whenever a prefetch limit is reached.
        made.conf.update(
            broker_url="memory://localhost/",
            broker_transport_options={"polling_interval": 0.01},
            worker_prefetch_multiplier=0,
            worker_enable_remote_control=False,
        )
    else:
        made.conf.update(
            broker_url=settings.SNOWBERRY.redis_url,
            broker_use_ssl=broker_tls(settings.SNOWBERRY),
            broker_transport_options={
                "global_keyprefix": f"{site_id(settings.SNOWBERRY)}:",
                "socket_connect_timeout": 1,
                "socket_timeout": 2,
                # A worker only listens, so this is how it learns that Redis has gone silent.
                "health_check_interval": 3,
                "max_retries": 0,
                # Jobs are rows, so no message needs to come back. A lost ack would stop a worker.
                "ack_emulation": False,
            },
            worker_prefetch_multiplier=1,
        )
    made.autodiscover_tasks()
    return made


app = make_app()
app.set_default()


def wake(queue: str) -> None:
    app.send_task(WORK, [queue], **_options(queue))


def is_stopping() -> bool:
    return state.should_stop is not None or bool(_was_told_to_stop[0])


@signals.worker_shutting_down.connect
def tell_the_pool(**_: Any) -> None:
    _was_told_to_stop[0] = True


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Being connected tells Celery to leave logging as the settings made it."""


@signals.celeryd_after_setup.connect
def give_way_to_players(instance: Any, **_: Any) -> None:
    """Mining and proofs would fill a core, which a rush needs. The pool inherits the priority."""
    is_background = set(instance.app.amqp.queues.consume_from) == {BACKGROUND}
    if is_background and not settings.SNOWBERRY.embedded:
        os.nice(settings.BACKGROUND_NICENESS)


@signals.worker_ready.connect
def catch_up(**_: Any) -> None:
    """Beat waits a whole period before its first call, and a start should not."""
    wake(BACKGROUND)
    wake(COACH)
