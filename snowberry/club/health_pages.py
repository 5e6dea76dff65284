"""The host's pages of health and of backups."""

import logging
from wsgiref.util import FileWrapper

from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_GET, require_http_methods, require_safe

from snowberry.club import health
from snowberry.club.access import host_of, host_required
from snowberry.entry import proof
from snowberry.hosting import kept_backups, nightly
from snowberry.hosting.proxies import Fault
from snowberry.platform.wording import t

log = logging.getLogger(__name__)

CHUNK_BYTES = 64 * 1024


@host_required
@require_safe
def overview(request: HttpRequest) -> HttpResponse:
    context = {
        "findings": health.findings(),
        "keeps_backups": settings.SNOWBERRY.backups_dir is not None,
        "no_sockets": t(Fault.SOCKETS.value),
    }
    return render(request, "club/health.html", context)


@host_required
@proof.required
@require_http_methods(["GET", "HEAD", "POST"])
def backups(request: HttpRequest) -> HttpResponse:
    """The proof is asked for here too, so that giving it leads to a page and not to a file."""
    if settings.SNOWBERRY.backups_dir is None:
        return redirect("host_health")
    if request.method == "POST":
        nightly.back_up.ask()
        messages.success(request, t("A backup is being made. Reload this page in a moment."))
        return redirect("host_backups")
    context = {
        "state": health.backup(),
        "kept": [(each, t(health.when(each.made_at))) for each in kept_backups.newest_first()],
        "folder": settings.SNOWBERRY.backups_dir,
        "days": kept_backups.KEPT_DAYS,
    }
    return render(request, "club/backups.html", context)


@host_required
@proof.required
@require_GET
def download(request: HttpRequest, name: str) -> StreamingHttpResponse:
    kept = next((each for each in kept_backups.newest_first() if each.path.name == name), None)
    if kept is None:
        raise Http404
    log.warning("Player %s downloaded the backup of %s.", host_of(request).pk, kept.made_at)
    # The bridge would read a `FileResponse` into memory whole.
    return StreamingHttpResponse(
        FileWrapper(kept.path.open("rb"), CHUNK_BYTES),
        "application/octet-stream",
        headers={
            "Content-Length": kept.size,
            "Content-Disposition": content_disposition_header(True, name),
        },
    )
