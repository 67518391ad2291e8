"""Django's settings. Those that come from the environment are listed in `docs/hosting.md`."""

from pathlib import Path

import environ

from joinme.hosting import data_folder, private_redis

env = environ.Env()

DATA_DIR = data_folder.location()
_PACKAGE = Path(__file__).resolve().parent
# Installed, the templates and static files are inside the package; in a checkout, beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
SECRET_KEY: str = env.str("JOINME_SECRET_KEY", "") or data_folder.secret_key(DATA_DIR)
# A home server is reached under names that nobody configures.
ALLOWED_HOSTS: list[str] = env.list("JOINME_ALLOWED_HOSTS", default=["*"])
INVITE_URL: str = env.str("JOINME_INVITE_URL", "")

POOL_SIZE: int = env.int("JOINME_POOL_SIZE", 30)
SOLVER_MEMORY_MB: int = env.int("JOINME_SOLVER_MEMORY_MB", 512)
HINT_WAIT_SECONDS: float = env.float("JOINME_HINT_WAIT_SECONDS", 4)
SUMMARY_INTERVAL_MS: int = env.int("JOINME_SUMMARY_INTERVAL_MS", 250)
MAX_NAME_LENGTH: int = env.int("JOINME_MAX_NAME_LENGTH", 20)
MAX_MESSAGE_BYTES: int = env.int("JOINME_MAX_MESSAGE_BYTES", 16 * 1024)
MAX_ACTIONS_PER_RACE: int = env.int("JOINME_MAX_ACTIONS_PER_RACE", 10_000)
CLOCK_OFFSET_KEY = ""  # only the test settings name a Redis key that shifts the clock

INSTALLED_APPS = ["django.contrib.staticfiles", "joinme", "solitaire"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "joinme.urls"
ASGI_APPLICATION = "joinme.asgi.application"
TEMPLATES = [
    {"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [_ASSETS / "templates"]}
]
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "joinme.storage.ModuleStorage"}}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db_url("DATABASE_URL")}
else:
    DATABASES = {
        "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "joinme.sqlite3"}
    }
if DATABASES["default"]["ENGINE"] == "django.db.backends.sqlite3":
    # Web processes and the worker write side by side: they wait their turn rather than fail.
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }

REDIS_URL: str = env.str("REDIS_URL", "") or private_redis.socket_url(DATA_DIR)
CHANNEL_LAYERS = {
    "default": {
        # The other Redis layer silently drops messages past 100 for a whole process.
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }
}

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://", 1)
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"hints": {}, "pool": {}}
CELERY_TASK_DEFAULT_QUEUE = "pool"
CELERY_TASK_ROUTES = {"joinme.search_hint": {"queue": "hints"}}
# The solver releases the GIL. The pool takes one thread at most, so hints never wait behind it.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = 4
# With threads, a full prefetch window stalls until the worker's next timer, up to 2 s away.
CELERY_WORKER_PREFETCH_MULTIPLIER = 0
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A mistyped room code is no news, and nor is /healthz's 503 while the pool fills.
        "django.request": {"level": "ERROR", "filters": ["not_health"]},
        "django": {"level": "WARNING"},
    },
    "filters": {
        "not_health": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: "/healthz" not in record.getMessage() or record.exc_info,
        }
    },
}
