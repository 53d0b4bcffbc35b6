"""Django's settings. Nothing here needs editing: docs/deployment.md lists the variables."""

import os
from typing import Any
from urllib.parse import urlsplit

from competition import environment, folders, mail

DATA_FOLDER = folders.data_folder()
SECRET_KEY = folders.secret_key(DATA_FOLDER)
DEBUG = False
_database_url, REDIS_URL = environment.servers()
PRODUCTION = bool(_database_url)

# Where people reach the site. A link that is mailed is built on this, never on a request's Host.
SITE_URL = environment.site_url()
LISTENING_AT = ""  # `serve` sets this, if other machines can reach it
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]  # with no SITE_URL, `serve --host` widens this
if _host := urlsplit(SITE_URL).hostname:
    ALLOWED_HOSTS.append(f"[{_host}]" if ":" in _host else _host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]

HTTPS = SITE_URL.startswith("https:")
PROXIES = environment.proxies(default=int(HTTPS))  # the site itself speaks no TLS
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_SSL_HOST = urlsplit(SITE_URL).netloc or None
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]  # these are asked from behind the proxy
SECURE_HSTS_SECONDS = 180 * 86_400 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = True
# Browsers ignore this header on plain HTTP, and complain of it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "rest_framework",
    "drf_spectacular",
    "competition",
]
MIDDLEWARE = [
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "competition.serving.middleware.script_catalogs",
    "competition.serving.middleware.StaticFiles",
    "competition.serving.middleware.noted",
    "competition.serving.middleware.private_responses",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "competition.serving.middleware.NoNul",
]
ROOT_URLCONF = "competition.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [folders.SHIPPED / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "competition.views.filters"],
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "Simplified Chinese")]
LANGUAGE_COOKIE_AGE = 365 * 86_400
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = HTTPS
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# The version is in the path, so that modules which import each other can be cached for good.
STATIC_ROOT = folders.SHIPPED / "static"
STATIC_URL = f"/static/{folders.fingerprint(STATIC_ROOT)}/"
WHITENOISE_IMMUTABLE_FILE_TEST = "."
WHITENOISE_MIMETYPES = {".js": "text/javascript"}

DATA_UPLOAD_MAX_MEMORY_SIZE = 512 * 1024  # of a request's body, and of a socket's frame

AUTH_USER_MODEL = "competition.User"
AUTHENTICATION_BACKENDS = ["competition.passwords.AccountBackend"]
SILENCED_SYSTEM_CHECKS = [
    "auth.W004",  # a username is unique within its contest only
    "security.W021",  # only a domain's owner can ask browsers to preload it for HTTPS
]
PASSWORD_HASHERS = ["competition.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
CSRF_FAILURE_VIEW = "competition.views.errors.stale_form"

EMAIL_HOST = ""
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = os.environ.get("PUZZLEHALL_MAIL_FROM") or "puzzlehall@localhost"
if smtp_url := os.environ.get("PUZZLEHALL_SMTP_URL"):
    vars().update(mail.server_settings(smtp_url))

DATABASES: dict[str, Any]
if PRODUCTION:
    DATABASES = {"default": environment.postgres(_database_url)}
else:
    environment.require_sqlite()
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "puzzlehall.sqlite3",
            "OPTIONS": {
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
                # The committer checkpoints instead: see competition.services.storing.committer.
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                    "PRAGMA wal_autocheckpoint=0"
                ),
            },
        }
    }

CHANNEL_LAYERS: dict[str, Any]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if PRODUCTION:
    _patience = {"socket_connect_timeout": 2, "socket_timeout": 5, "socket_keepalive": True}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {
                "hosts": [{"address": REDIS_URL, **_patience}],
                # Redis's channels span its numbered databases, which two sites might use.
                "prefix": "puzzlehall" + (urlsplit(REDIS_URL).path.strip("/") or "0"),
            },
        }
    }
    CELERY_BROKER_URL = REDIS_URL
    if urlsplit(REDIS_URL).scheme == "rediss":  # or Celery would accept any certificate
        CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": "required"}
    # A request does not wait for a Redis that is away: the sweep queues its work later.
    # Acknowledgements stay in the worker. One that fails to reach Redis would fill its only slot
    # for good, and the sweep makes redelivery needless.
    CELERY_BROKER_TRANSPORT_OPTIONS = {**_patience, "max_retries": 0, "ack_emulation": False}
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.02}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "competition.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["competition.api.parsing.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "UNICODE_JSON": False,  # an error may quote input that is not valid Unicode
    "EXCEPTION_HANDLER": "competition.api.errors.explain",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Puzzlehall",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "ENUM_NAME_OVERRIDES": {
        "RejudgeState": "competition.api.corrections.REJUDGE_STATES",
        "RoundState": "competition.api.shapes.ROUND_STATES",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"ours": {"()": f"competition.logs.{'Structured' if PRODUCTION else 'Plain'}"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "ours"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "competition": {"level": "INFO" if PRODUCTION else "WARNING"},
        # A refused request is no cause for a warning.
        "django": {"handlers": [], "level": "ERROR"},
        # The visitor is told; a traceback would add nothing.
        "django.security": {"level": "CRITICAL"},
    },
}
