"""Django's settings. Hosts change none of this: they set what `snowberry.config` reads."""

import gc
import secrets
from pathlib import Path

import environ
from django.utils.translation import to_language

from snowberry import connections
from snowberry.config import BadConfig, read_config, read_env_file

# At Python's default, collecting takes a quarter of a start or a migration, and stalls sockets.
gc.set_threshold(20_000, 20, 100)

try:
    read_env_file()
    SNOWBERRY = read_config()
except BadConfig as error:
    raise SystemExit(f"snowberry: {error}") from None

_YEAR = 365 * 24 * 60 * 60

INSTALLED_APPS = [
    # It comes first, so that its templates win over allauth's.
    "snowberry.pages",
    "snowberry.club.apps.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "django_vite",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "snowberry.platform",
    "snowberry.players",
    "snowberry.deals",
    "snowberry.play",
    "snowberry.fairplay",
    "snowberry.games",
    "snowberry.coach",
    "snowberry.analysis",
    "snowberry.rankings",
    "snowberry.inbox",
    "snowberry.daily",
    "snowberry.races",
    "snowberry.climbs",
    "snowberry.puzzles",
    "snowberry.tournaments",
    "snowberry.leagues",
    "snowberry.challenges",
    "snowberry.profiles",
    "snowberry.progress",
    "snowberry.reminders",
    "snowberry.entry",
    "snowberry.moderation",
    "snowberry.club.apps.ClubConfig",
    "snowberry.demo",
    "snowberry.hosting",
]
MIDDLEWARE = [
    "snowberry.hosting.proxies.watch",
    "django.middleware.security.SecurityMiddleware",
    "snowberry.hosting.middleware.add_headers",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "snowberry.hosting.middleware.observe",
    "snowberry.players.cookies.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "snowberry.players.languages.follow_account",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "snowberry.pages.errors.DatabaseAway",
    "snowberry.club.gate.Gate",
]
ROOT_URLCONF = "snowberry.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "snowberry.pages.context.site",
            ],
            "builtins": [
                "snowberry.platform.template_words",
                "snowberry.platform.template_languages",
            ],
        },
    }
]
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_NAME = "language"
# The client's build compiles each file of snowberry/locale into this folder.
LOCALE_PATHS = [Path(__file__).parent / "pages/static/client/locale"]
_TRANSLATED = sorted(to_language(folder.name) for folder in LOCALE_PATHS[0].glob("*"))
LANGUAGES = [(code, code) for code in (LANGUAGE_CODE, *_TRANSLATED)]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
BACKGROUND_NICENESS = 15

# Storage

DATABASES = {"default": connections.database(SNOWBERRY)}
# Django's 300 entries would let a few guests push another player's count of tries out.
_CACHE_SIZE = {"OPTIONS": {"MAX_ENTRIES": 100_000}}
_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
CACHES = {
    "default": {"BACKEND": _MEMORY, **_CACHE_SIZE},
    # This one keeps what is not worth a trip to Redis.
    "process": {"BACKEND": _MEMORY, "LOCATION": "process"},
}
if not SNOWBERRY.embedded:
    CHANNEL_LAYERS = {"default": connections.channel_layer(SNOWBERRY)}
    CACHES["default"] = {
        "BACKEND": "snowberry.platform.api.cache.ForgivingCache",
        "LOCATION": SNOWBERRY.redis_url,
        "KEY_PREFIX": connections.site_id(SNOWBERRY),
        **_CACHE_SIZE,
    }

# Security

SECRET_KEY = SNOWBERRY.secret_key or secrets.token_urlsafe()  # Django cannot load without one.
ALLOWED_HOSTS = SNOWBERRY.allowed_hosts
CSRF_TRUSTED_ORIGINS = [SNOWBERRY.url] if SNOWBERRY.url else []
CSRF_FAILURE_VIEW = "snowberry.pages.errors.stale_form"
SESSION_COOKIE_AGE = _YEAR
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = SNOWBERRY.secure
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
if SNOWBERRY.secure:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = _YEAR
    SECURE_SSL_HOST = SNOWBERRY.url.removeprefix("https://")
    # These two checks ask for `includeSubDomains` and `preload`, which bind the host's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Accounts

AUTH_USER_MODEL = "players.Player"
AUTHENTICATION_BACKENDS = ["snowberry.players.sessions.Backend"]
SESSION_ENGINE = "snowberry.players.sessions"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "snowberry.club.adapter.Adapter"
ACCOUNT_FORMS = {
    "signup": "snowberry.players.forms.SignupForm",
    "login": "snowberry.players.forms.LoginForm",
    "change_password": "snowberry.players.forms.ChangePasswordForm",
    "reset_password_from_key": "snowberry.players.forms.ResetPasswordKeyForm",
}
ACCOUNT_SIGNUP_FORM_CLASS = "snowberry.players.staying_hidden.StayingHiddenForm"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
# A family may share an address, and signing up tells nobody whose it is.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https" if SNOWBERRY.secure else "http"
ACCOUNT_SESSION_REMEMBER = True
# These allow for a whole club behind one address. `players.lockouts` guards each name.
SIGN_IN_RATES = {"signup": "200/10m/ip", "login": "300/m/ip", "login_failed": "200/5m/ip"}
ACCOUNT_RATE_LIMITS = SNOWBERRY.throttle and SIGN_IN_RATES
MFA_ADAPTER = "snowberry.entry.mfa_adapter.MfaAdapter"
MFA_ALLOW_UNVERIFIED_EMAIL = True
MFA_TOTP_TOLERANCE = 1  # A code may be read just before it changes.
MFA_WEBAUTHN_USER_VERIFICATION = "required"
SOCIALACCOUNT_ADAPTER = "snowberry.entry.openid.provider.SocialAdapter"

DEFAULT_FROM_EMAIL = SNOWBERRY.email_from
EMAIL_TIMEOUT = 10
globals().update(environ.Env.email_url_config(SNOWBERRY.email_url or "dummymail://"))

PUSH_SERVICES = [
    r"https://(fcm\.googleapis|jmt17\.google)\.com",
    r"https://updates\.push\.services\.mozilla\.com",
    r"https://[a-z0-9-]+\.push\.apple\.com",
    r"https://[a-z0-9-]+\.notify\.windows\.com",
]
"""Reminders are posted only to these: the push services of Chrome, Firefox, Safari and Edge."""

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["snowberry.players.access.PlayerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_THROTTLE_CLASSES": ["snowberry.platform.api.rates.RouteRate"],
    "DEFAULT_RENDERER_CLASSES": ["snowberry.platform.api.views.ShapeRenderer"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "snowberry.platform.api.views.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "EXCEPTION_HANDLER": "snowberry.platform.api.errors.handle",
    "UNAUTHENTICATED_USER": None,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Snowberry Cabin Solitaire",
    "DESCRIPTION": "Writes need the `csrftoken` cookie, which `GET /` sets, in `X-CSRFToken`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": ["snowberry.schema.add_frames", "snowberry.schema.add_rates"],
    "COMPONENT_SPLIT_PATCH": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "/static/icons/mark.svg",
    "SWAGGER_UI_SETTINGS": {"validatorUrl": None, "deepLinking": True},
}

# Files. They are served from where they are installed, so there is no collectstatic step.

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/client/assets/"
DJANGO_VITE = {
    "default": {
        "manifest_path": Path(__file__).parent / "pages/static/client/manifest.json",
        "static_url_prefix": "client",
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "snowberry.hosting.logs.JsonFormatter"},
        "text": {"()": "snowberry.hosting.logs.TextFormatter"},
    },
    "filters": {
        "paths": {"()": "snowberry.hosting.logs.HidePaths"},
        "outages": {"()": "snowberry.hosting.logs.ShortenRedisOutages"},
        "hosts": {"()": "snowberry.hosting.logs.ShortenUnknownHosts"},
    },
    "handlers": {
        "console": {
            "filters": ["paths", "outages", "hosts"],
            "class": "logging.StreamHandler",
            "formatter": "json" if SNOWBERRY.json_logs else "text",
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "snowberry": {"level": "INFO" if SNOWBERRY.json_logs else "WARNING"},
    },
}
