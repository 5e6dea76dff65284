"""The Celery app: `celery -A snowberry worker` and `celery -A snowberry beat`."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snowberry.settings")

from django.conf import settings

from snowberry.connections import broker_tls

COACH = "coach"
BACKGROUND = "background"

# Each of these reads the database for what is due, so a lost message or a missed beat only delays.
EVERY = {
    "snowberry.platform.tasks.resend_overdue": 5,
    "snowberry.daily.tasks.keep_schedule": 60,
    "snowberry.daily.tasks.wind_up_days": 60,
    "snowberry.races.tasks.tend_races": 15,
    "snowberry.races.tasks.keep_schedule": 60,
    "snowberry.puzzles.tasks.keep_supply": 600,
    "snowberry.deals.tasks.keep_pool": 60,
    "snowberry.deals.tasks.start_proving": 10,
    "snowberry.deals.tasks.requeue_studies": 3600,
    "snowberry.leagues.tasks.close_weeks": 60,
    "snowberry.leagues.tasks.keep_tournaments": 60,
    "snowberry.inbox.tasks.clean_up": 3600,
    "snowberry.players.tasks.clean_up": 3600,
    "snowberry.analysis.tasks.clean_up": 3600,
}


def make_app(*, current: bool = True) -> Celery:
    made = Celery("snowberry", set_as_current=current)
    made.conf.update(
        task_ignore_result=True,
        task_queues={COACH: {}, BACKGROUND: {}},
        task_default_queue=BACKGROUND,
        # Reminders go with the coach's short jobs, so that no long one keeps them waiting.
        task_routes={
            f"snowberry.{tasks}": {"queue": COACH}
            for tasks in ("coach.*", "platform.*", "analysis.tasks.judge")
        },
        task_publish_retry=False,
        worker_hijack_root_logger=False,
        worker_redirect_stdouts=False,
        broker_connection_retry_on_startup=True,
        broker_connection_max_retries=None,
        beat_scheduler="celery.beat:Scheduler",
        beat_schedule={
            task: {"task": task, "schedule": seconds, "options": {"expires": 3 * seconds}}
            for task, seconds in EVERY.items()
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
                "socket_connect_timeout": 1,
                "socket_timeout": 2,
                "max_retries": 0,
            },
            worker_prefetch_multiplier=1,
        )
    made.autodiscover_tasks()
    return made


app = make_app()
app.set_default()


@signals.setup_logging.connect
def keep_django_logging(**_: Any) -> None:
    """Being connected tells Celery to leave logging as the settings made it."""


@signals.celeryd_after_setup.connect
def give_way_to_players(instance: Any, **_: Any) -> None:
    """Mining and proofs would fill a core, which a rush needs. The pool inherits the priority."""
    is_background = set(instance.app.amqp.queues.consume_from) == {BACKGROUND}
    if is_background and not settings.SNOWBERRY.embedded:
        os.nice(settings.BACKGROUND_NICENESS)


@signals.beat_init.connect
@signals.worker_ready.connect
def catch_up(**_: Any) -> None:
    """Beat waits a whole period before its first call, and a start should not."""
    for task in EVERY:
        app.send_task(task)
