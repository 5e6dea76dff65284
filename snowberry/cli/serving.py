"""`snowberry serve` and `snowberry manage`."""

import contextlib
import gc
import logging
import os
import resource
import shlex
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

import uvicorn
from django.core.management import execute_from_command_line
from django.db import DatabaseError, OperationalError, ProgrammingError, connection

from snowberry.config import ENV_FILE, LOOKS_ONLY, BadConfig, read_env_file
from snowberry.hosting.compression import CompressingProtocol
from snowberry.platform.api.shapes import MOST_BYTES

log = logging.getLogger(__name__)

EVERYWHERE = ("0.0.0.0", "::")


def run_command(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snowberry.settings")
    if argv[1:2] == ["backup"]:  # The settings load, and would make a site, before it can refuse.
        os.environ[LOOKS_ONLY] = "yes"
    with contextlib.nullcontext() if "--traceback" in argv else _explaining_the_database():
        execute_from_command_line(argv)


@contextlib.contextmanager
def _explaining_the_database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        # The other kinds, such as a broken constraint, are bugs, which need their traceback.
        if type(error) not in (DatabaseError, OperationalError, ProgrammingError):
            raise
        from snowberry.hosting.storage import advice

        raise SystemExit(f"snowberry: {advice(error)}") from None


def run_server(host: str, port: int) -> None:
    _read_env_file()
    listener = _listen(host, port)
    names = _own_names() if host in EVERYWHERE else [f"[{host}]" if ":" in host else host]
    extra = os.environ.get("SNOWBERRY_EXTRA_HOSTS", "")
    os.environ["SNOWBERRY_EXTRA_HOSTS"] = ",".join([extra, *names])
    _allow_many_sockets()

    from django.conf import settings

    from snowberry.asgi import application
    from snowberry.hosting import embedded

    config = uvicorn.Config(
        application,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        # Longer than a proxy keeps an idle connection, so that it never reuses a closing one.
        timeout_keep_alive=130,
        ws=CompressingProtocol,
        # Above the limit, so that a frame just past it gets an error that says so.
        ws_max_size=4 * MOST_BYTES,
    )
    workers = embedded.running() if settings.SNOWBERRY.embedded else contextlib.nullcontext()
    with _explaining_the_database(), workers:
        listener.listen(config.backlog)
        address = settings.SNOWBERRY.url or f"http://{names[0]}:{port}"
        print(f"Snowberry is at {address}/", flush=True)
        if settings.SNOWBERRY.embedded:
            folder = settings.SNOWBERRY.data_dir
            print(f"Its data is in {folder}. Ctrl-C stops it.", flush=True)
            _offer_first_admin(address, folder)
        else:
            _warn_of_another_key()
        _tune_interpreter()
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _offer_first_admin(address: str, folder: Path) -> None:
    """The link is a secret, so it is shown only in a terminal, and never goes to a log."""
    from snowberry.club.invitations import first_admin
    from snowberry.club.models.invitations import has_admin

    if sys.stdout.isatty() and (path := first_admin.new_path()):
        print(f"To become its first admin, open {address}{path}", flush=True)
    elif not has_admin():
        print(f"To make an admin: {_command(folder, 'admin_link')}", flush=True)


def _warn_of_another_key() -> None:
    """A host that is added without the site's key would make its own, and sign players out."""
    from snowberry.hosting.secret_key import fits_the_database

    with contextlib.suppress(DatabaseError), contextlib.closing(connection):
        if not fits_the_database():
            log.warning(
                "The secret key is not the one that signed the latest sign-ins. Unless you have "
                "just changed it, give this host the same SNOWBERRY_SECRET_KEY as the others."
            )


def _read_env_file() -> None:
    """The settings read it too, but by then the machine's own names stand in the environment."""
    try:
        if read_env_file():
            print(f"Reading settings from {ENV_FILE.absolute()}.", flush=True)
    except BadConfig as error:
        raise SystemExit(f"snowberry: {error}") from None


def _command(folder: Path, name: str) -> str:
    is_module = sys.argv[0].endswith("__main__.py")
    program = [sys.executable, "-m", "snowberry"] if is_module else sys.argv[:1]
    return f"SNOWBERRY_DATA_DIR={shlex.join([str(folder), *program, 'manage', name])}"


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        problem = f"cannot listen on {host}:{port} ({error.strerror})"
        raise SystemExit(f"snowberry: {problem}. Choose another --host or --port.") from None
    return listener


def _own_names() -> list[str]:
    """Returns what a phone on the same network may call this machine, the likeliest first."""
    address = "127.0.0.1"
    # Connecting a datagram socket sends nothing: it only asks which interface leads out.
    with socket.socket(type=socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        probe.connect(("192.0.2.1", 9))
        address = probe.getsockname()[0]
    name = socket.gethostname().removesuffix(".local")
    return [address, name, f"{name}.local", "0.0.0.0"]


def _tune_interpreter() -> None:
    # Sockets are many long-lived objects, and each full collection stalls them all.
    gc.freeze()
    # Beside a thread that computes, a move waits this long at each of its dozens of system calls.
    sys.setswitchinterval(0.0005)


def _allow_many_sockets() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
