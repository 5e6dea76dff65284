"""How the site is doing: a sentence for each part, with what to do if it is not well."""

import shutil
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import NamedTuple

from django.conf import settings
from django.db.models import Min
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import time_format

from snowberry.celery import BACKGROUND, COACH
from snowberry.entry.mail.failures import failed_mail, last_sent_at
from snowberry.hosting import kept_backups, nightly, proxies
from snowberry.platform.club import the_club
from snowberry.platform.jobs import Lane, heartbeats, running
from snowberry.platform.wording import Phrase, day_text, phrase, sentences, t

LONGEST_WAIT = timedelta(minutes=2)
OLDEST_BACKUP = timedelta(hours=26)
LOW_DISK_BYTES = 5 * kept_backups.SPARE_BYTES

_WITHOUT_WORKER = {
    COACH: phrase("No worker is answering hints and reviews."),
    BACKGROUND: phrase("No worker is settling results, making deals or starting backups."),
}


class Finding(NamedTuple):
    topic: str
    title: str
    text: str
    is_well: bool = True
    cause: str = ""
    """This is an error in the words of the program that gave it."""


def findings() -> list[Finding]:
    """Whatever needs the host comes first."""
    found = [_workers(), _jobs(), _disk(), backup(), _mail(), *_proxy(), _version()]
    return sorted(found, key=lambda each: each.is_well)


def when(moment: datetime) -> Phrase:
    local = moment.astimezone(the_club().time_zone)
    return phrase("{day} at {time}", day=day_text(local), time=time_format(local, "H:i T"))


def _workers() -> Finding:
    silent = [t(_WITHOUT_WORKER[queue]) for queue in heartbeats.silent_queues()]
    if not silent:
        return Finding("workers", t("Workers"), t("The workers are running."))
    if settings.SNOWBERRY.embedded:
        remedy = t("Restart Snowberry, and read its log.")
    else:
        remedy = t("Check that the workers, beat and Redis are running.")
    return Finding("workers", t("Workers"), sentences(*silent, remedy), is_well=False)


def _jobs() -> Finding:
    """Stock is made in idle time, so only the other lanes can be late."""
    title, due = t("Waiting jobs"), running.due()
    since = due.exclude(lane=Lane.STOCK).aggregate(at=Min("due_at"))["at"]
    if since and timezone.now() - since > LONGEST_WAIT:
        text = t(
            "Hints or results have been waiting since {when}. If the workers are running, "
            "they need more processor time.",
            when=when(since),
        )
        return Finding("jobs", title, text, is_well=False)
    if count := due.count():
        text = t(
            (
                "{count} job is waiting, and is not late.",
                "{count} jobs are waiting, and none is late.",
            ),
            count=count,
        )
        return Finding("jobs", title, text)
    return Finding("jobs", title, t("No job is waiting."))


def _disk() -> Finding:
    config = settings.SNOWBERRY
    # A service that is given its key may never have made its data folder.
    folder = next(each for each in (config.data_dir, *config.data_dir.parents) if each.exists())
    free = shutil.disk_usage(folder).free
    is_well = free >= LOW_DISK_BYTES
    text = sentences(
        t("The data folder’s disk has {size} free.", size=filesizeformat(free)),
        "" if is_well else t("Make room, or backups will stop, and then play."),
        "" if config.embedded else t("If PostgreSQL has another disk, watch that yourself."),
    )
    return Finding("disk", t("Disk"), text, is_well)


def backup() -> Finding:
    title = t("Backups")
    if settings.SNOWBERRY.backups_dir is None:
        return Finding("backups", title, t("SNOWBERRY_BACKUPS is off, so make your own backups."))
    last = next(iter(kept_backups.newest_first()), None)
    if last:
        state = t(
            "The last backup was made on {when}, and read back whole.", when=when(last.made_at)
        )
    else:
        state = t("There is no backup yet.")
    if cause := nightly.last_failure():
        advice = t("The latest try failed. Mend this, and it is tried again within the hour:")
        return Finding("backups", title, sentences(state, advice), False, cause)
    if last is None or timezone.now() - last.made_at > OLDEST_BACKUP:
        advice = t("One is due within the hour, if the workers are running.")
        return Finding("backups", title, sentences(state, advice), is_well=False)
    return Finding("backups", title, state)


def _mail() -> Finding:
    title = t("Mail")
    if not settings.SNOWBERRY.email_url:
        return Finding("mail", title, t("This site sends no mail. To send it, set EMAIL_URL."))
    failed = failed_mail()
    latest = failed.first()
    if latest is None or latest.tried_at is None:
        return Finding("mail", title, t("No mail has failed in the past week."))
    counted = t(
        (
            "{count} mail has failed in the past week.",
            "{count} mails have failed in the past week.",
        ),
        count=failed.count(),
    )
    # Anyone can mistype an address, so a failure is an alarm only until another mail goes.
    if (sent_at := last_sent_at()) and sent_at > latest.tried_at:
        text = sentences(counted, t("Mail has gone out since. The last error was:"))
        return Finding("mail", title, text, cause=latest.error)
    advice = t("Check EMAIL_URL and SNOWBERRY_EMAIL_FROM. The last error was:")
    return Finding("mail", title, sentences(counted, advice), False, latest.error)


def _proxy() -> list[Finding]:
    title, lapse = (
        t("Connections"),
        t(
            "This clears {count} minutes after the last such request.",
            count=proxies.REMEMBERED_SECONDS // 60,
        ),
    )
    faults = [
        Finding(fault.name.lower(), title, sentences(t(fault.value), lapse), is_well=False)
        for fault in proxies.recent_faults()
    ]
    return faults or [Finding("connections", title, t("Requests arrive as they should."))]


def _version() -> Finding:
    text = t("This is Snowberry {version}.", version=version("snowberry"))
    return Finding("version", t("Version"), text)
