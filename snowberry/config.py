"""Everything a host can set, read from the environment and checked once, at the start."""

import contextlib
import errno
import os
import re
import secrets
import sqlite3
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlsplit

import dotenv
import platformdirs

from snowberry import timetable

SHORTEST_SECRET = 50
OLDEST_SQLITE = (3, 35)
"""The first with `RETURNING`, which every move uses."""
LOOKS_ONLY = "_SNOWBERRY_LOOKS_ONLY"
"""A command sets this variable when it must not make a data folder or a key that is missing."""
LONGEST_ISSUER = 200
"""allauth's column for it takes no more."""
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
ENV_FILE = Path(".env")
_SQLITE_FILE = "snowberry.sqlite3"
_SITE = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:.]+\])(:[0-9]+)?")


class BadConfig(Exception):
    """The message says what to change."""


@dataclass(frozen=True)
class Oidc:
    """The OpenID Connect provider that players can sign in with."""

    issuer: str
    client_id: str
    client_secret: str = field(repr=False)
    label: str


@dataclass(frozen=True)
class Config:
    data_dir: Path
    backups_dir: Path | None
    """The site keeps backups of its own here, unless they are off."""
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    url: str
    """Scheme and host as players see them, or empty."""
    extra_hosts: list[str]
    secret_key: str = field(repr=False)
    """It is empty only for a command that `LOOKS_ONLY`, and finds none."""
    key_file: Path | None
    """The file that holds the key, or None if the environment gives the key."""
    email_url: str = field(repr=False)
    email_from: str
    oidc: Oidc | None
    members_only: bool
    proxies: int
    throttle: bool
    json_logs: bool
    metrics_token: str = field(repr=False)
    tournaments: tuple[timetable.Slot, ...]

    @property
    def embedded(self) -> bool:
        return not self.database_url

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / _SQLITE_FILE

    @property
    def secure(self) -> bool:
        return self.url.startswith("https:")

    @property
    def allowed_hosts(self) -> list[str]:
        # Loopback stays open for health checks.
        return [
            *filter(None, [_host(self.url)]),
            *self.extra_hosts,
            *_LOOPBACK,
        ]


def read_env_file() -> bool:
    """Adds the working directory's file to the environment, which wins. Says if there was one."""
    try:
        return dotenv.load_dotenv(ENV_FILE, encoding="utf-8-sig")
    except OSError as error:
        raise BadConfig(f"Cannot read {ENV_FILE.absolute()} ({error.strerror}).") from None
    except ValueError:
        raise BadConfig(f"Save {ENV_FILE.absolute()} as plain text, in UTF-8.") from None


def read_config(env: Mapping[str, str] = os.environ) -> Config:
    database_url = _url(env, "DATABASE_URL", "postgres", "postgresql")
    redis_url = _url(env, "REDIS_URL", "redis", "rediss")
    if bool(database_url) != bool(redis_url):
        given, lacking = ("DATABASE_URL", "REDIS_URL")[:: 1 if database_url else -1]
        raise BadConfig(
            f"{given} is set but {lacking} is not. Set both to run on PostgreSQL and Redis, "
            "or neither to run embedded."
        )
    if not database_url and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise BadConfig(
            f"This Python has SQLite {sqlite3.sqlite_version}, and {oldest} or later is needed. "
            "Use a newer Python or system, or set DATABASE_URL and REDIS_URL."
        )
    url = _public_url(env)
    data_dir = Path(env.get("SNOWBERRY_DATA_DIR") or platformdirs.user_data_dir("snowberry"))
    data_dir = data_dir.expanduser().absolute()
    secret_key = env.get("SNOWBERRY_SECRET_KEY", "")
    key_file = None if secret_key else data_dir / "secret-key"
    try:
        if LOOKS_ONLY not in env:
            _make_missing_files(key_file, None if database_url else data_dir / _SQLITE_FILE)
        if key_file is None or key_file.exists():
            secret_key = _checked(key_file.read_text().strip() if key_file else secret_key)
    except OSError as error:
        raise BadConfig(cannot_write(data_dir, error)) from None
    proxies = env.get("SNOWBERRY_PROXIES") or ("1" if url.startswith("https:") else "0")
    log = _choice(env, "SNOWBERRY_LOG", "json" if database_url else "text", "json", "text")
    return Config(
        data_dir=data_dir,
        backups_dir=_backups_dir(env, data_dir),
        database_url=database_url,
        redis_url=redis_url,
        url=url,
        extra_hosts=env.get("SNOWBERRY_EXTRA_HOSTS", "").replace(",", " ").split(),
        secret_key=secret_key,
        key_file=key_file,
        email_url=_email_url(env),
        email_from=_sender(env, url),
        oidc=_oidc(env),
        members_only=_choice(env, "SNOWBERRY_ACCESS", "open", "open", "members") == "members",
        proxies=int(_choice(env, "SNOWBERRY_PROXIES", proxies, "0", "1", "2", "3", "4")),
        throttle=_choice(env, "SNOWBERRY_THROTTLE", "on", "on", "off") == "on",
        json_logs=log == "json",
        metrics_token=env.get("SNOWBERRY_METRICS_TOKEN", ""),
        tournaments=_tournaments(env),
    )


def cannot_write(folder: Path, error: OSError) -> str:
    advice = "Make room" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Make it writable"
    return f"Cannot write to {folder} ({error.strerror}). {advice}, or set SNOWBERRY_DATA_DIR."


def _backups_dir(env: Mapping[str, str], data_dir: Path) -> Path | None:
    given = env.get("SNOWBERRY_BACKUPS", "").strip()
    if given == "off":
        return None
    folder = Path(given).expanduser() if given else data_dir / "backups"
    if not folder.is_absolute():
        raise BadConfig("SNOWBERRY_BACKUPS must be off, or a folder's whole path: /mnt/backups.")
    return folder


def _choice(env: Mapping[str, str], name: str, default: str, *choices: str) -> str:
    value = env.get(name) or default
    if value not in choices:
        raise BadConfig(f"{name} is {value!r}, but must be one of: {', '.join(choices)}.")
    return value


def _url(env: Mapping[str, str], name: str, *schemes: str) -> str:
    url = env.get(name, "").strip()
    try:
        parts = urlsplit(url)
        is_good = parts.scheme in schemes and parts.port != 0
    except ValueError:
        is_good = False
    if "://" in url and not is_good and re.search(r"://[^/]*:.*[/#?].*@", url):
        raise BadConfig(f"In the password in {name}, write / as %2F, # as %23 and ? as %3F.")
    if url and not is_good:
        # The value is left out, since it may hold a password.
        starts = " or ".join(f"{scheme}://" for scheme in schemes)
        raise BadConfig(f"{name} must be a well-formed address that starts with {starts}.")
    if url and "@" in parts.path + parts.fragment and parts.scheme != "filemail":
        # Part of the password would be taken for a name, and error messages give names.
        raise BadConfig(f"In the password in {name}, write / as %2F and # as %23.")
    return url


def _public_url(env: Mapping[str, str]) -> str:
    url = _url(env, "SNOWBERRY_URL", "https", "http").rstrip("/").lower()
    parts = urlsplit(url)
    if url and not _SITE.fullmatch(url):
        raise BadConfig(
            "SNOWBERRY_URL must be a host of letters, digits, dots and hyphens, with no path: "
            "https://cards.example.org."
        )
    return url.removesuffix(":443" if parts.scheme == "https" else ":80")


def _email_url(env: Mapping[str, str]) -> str:
    """The server's name follows the last @, so a password needs no escapes for # / ? or @."""
    url = env.get("EMAIL_URL", "").strip()
    if parts := re.fullmatch(r"(smtp[+a-z]*://)(.*)(@[^@]*)", url):
        url = parts[1] + quote(parts[2], safe=":%") + parts[3]
    url = _url({"EMAIL_URL": url}, "EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl", "filemail")
    if url.startswith("smtp") and not _host(url):
        raise BadConfig("EMAIL_URL names no mail server: smtp+tls://user:password@host:587.")
    return url


def _sender(env: Mapping[str, str], url: str) -> str:
    sender = env.get("SNOWBERRY_EMAIL_FROM") or f"snowberry@{_host(url) or 'localhost'}"
    if not re.fullmatch(r"(.*<)?[^\s@<>]+@[^\s@<>]+(?(1)>)", sender):
        raise BadConfig("SNOWBERRY_EMAIL_FROM must be an address: Snowberry <cards@example.org>.")
    return sender


def _oidc(env: Mapping[str, str]) -> Oidc | None:
    names = ["SNOWBERRY_OIDC_ISSUER", "SNOWBERRY_OIDC_CLIENT_ID", "SNOWBERRY_OIDC_CLIENT_SECRET"]
    issuer, client_id, secret = given = [env.get(name, "").strip() for name in names]
    if not any(given):
        return None
    if not all(given):
        raise BadConfig(f"{names[given.index('')]} is not set, and OpenID Connect needs it.")
    host = _host(_url(env, names[0], "https", "http"))
    # Only TLS vouches for the provider's answers.
    if not (issuer.startswith("https://") and host) and host not in _LOOPBACK:
        raise BadConfig(f"{names[0]} must start with https://, unless it is on this machine.")
    issuer = issuer.removesuffix("/.well-known/openid-configuration").rstrip("/")
    if len(issuer) > LONGEST_ISSUER:
        raise BadConfig(f"{names[0]} can have at most {LONGEST_ISSUER} characters.")
    return Oidc(issuer, client_id, secret, env.get("SNOWBERRY_OIDC_LABEL", "").strip() or host)


def _tournaments(env: Mapping[str, str]) -> tuple[timetable.Slot, ...]:
    try:
        zone = timetable.zone_named(env.get("SNOWBERRY_TOURNAMENTS_ZONE", "").strip() or "UTC")
    except ValueError as error:
        raise BadConfig(f"SNOWBERRY_TOURNAMENTS_ZONE must {error}") from None
    try:
        return timetable.read_slots(env.get("SNOWBERRY_TOURNAMENTS") or timetable.USUAL, zone)
    except ValueError as error:
        raise BadConfig(f"In SNOWBERRY_TOURNAMENTS, {error}") from None


def _host(url: str) -> str:
    host = urlsplit(url).hostname or ""
    return f"[{host}]" if ":" in host else host


def _checked(secret: str) -> str:
    if len(secret) < SHORTEST_SECRET or len(set(secret)) < 10 or "insecure" in secret:
        raise BadConfig(
            f"The secret key is too weak. Set SNOWBERRY_SECRET_KEY to {SHORTEST_SECRET} or more "
            "random characters, or leave it unset and one is made in the data folder."
        )
    return secret


def _make_missing_files(key_file: Path | None, sqlite_file: Path | None) -> None:
    """Makes each for its owner alone, even in a folder that others can read."""
    for path in filter(None, [key_file, sqlite_file]):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sqlite_file and not sqlite_file.exists():
        sqlite_file.touch(mode=0o600)
    if key_file and not key_file.exists():
        # Linking a finished file is atomic, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=key_file.parent) as draft:
            draft.write(secrets.token_urlsafe(SHORTEST_SECRET))
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, key_file)
