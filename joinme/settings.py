"""Django's settings. Those that come from the environment are listed in `docs/hosting.md`."""

from pathlib import Path

from joinme.hosting import data_folder, private_redis
from joinme.hosting import environment as env
from joinme.hosting.errors import HostingError

DATA_DIR = data_folder.location()
_PACKAGE = Path(__file__).resolve().parent
# Installed, the templates and static files are inside the package; in a checkout, beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
SECRET_KEY = env.secret("JOINME_SECRET_KEY", least=50) or data_folder.secret_key(DATA_DIR)
METRICS_TOKEN = env.secret("JOINME_METRICS_TOKEN", least=16)
INVITE_URL = env.site_url("JOINME_INVITE_URL")
_HOSTS = env.hosts("JOINME_ALLOWED_HOSTS")
# A home server is reached under names that nobody configures; a health check, under these two.
ALLOWED_HOSTS = [*_HOSTS, "localhost", "127.0.0.1"] if _HOSTS else ["*"]
TRUSTED_PROXIES = env.networks("JOINME_TRUSTED_PROXIES")

if env.switch("JOINME_HTTPS"):
    if not TRUSTED_PROXIES:
        raise HostingError("JOINME_HTTPS needs JOINME_TRUSTED_PROXIES: name the proxy's address.")
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP, browsers only complain of it
CSRF_COOKIE_HTTPONLY = True
SESSION_COOKIE_PATH = "/admin/"  # only staff have sessions
SESSION_COOKIE_AGE = 7 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{check}Validator"}
    for check in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

POOL_SIZE = env.whole("JOINME_POOL_SIZE", 30)
SOLVER_MEMORY_MB = env.whole("JOINME_SOLVER_MEMORY_MB", 400)  # keeps the process under 512
HINT_WAIT_SECONDS = env.seconds("JOINME_HINT_WAIT_SECONDS", 4)
SUMMARY_INTERVAL_MS = env.whole("JOINME_SUMMARY_INTERVAL_MS", 250, least=50)

MAX_ROOMS = env.whole("JOINME_MAX_ROOMS", 500, least=0)
MAX_TVS_PER_ROOM = env.whole("JOINME_MAX_TVS_PER_ROOM", 20)
MAX_NAME_LENGTH = env.whole("JOINME_MAX_NAME_LENGTH", 20)
MAX_MESSAGE_BYTES = env.whole("JOINME_MAX_MESSAGE_BYTES", 16 * 1024, least=4096)
MAX_UNREAD_BYTES = env.whole("JOINME_MAX_UNREAD_BYTES", 256 * 1024, least=64 * 1024)
MAX_ACTIONS_PER_RACE = env.whole("JOINME_MAX_ACTIONS_PER_RACE", 10_000)
ACTIONS_PER_SECOND = env.whole("JOINME_ACTIONS_PER_SECOND", 30)
ACTION_BURST = env.whole("JOINME_ACTION_BURST", 300, least=300)  # one message may hold 300
NEW_ROOMS_PER_HOUR = env.whole("JOINME_NEW_ROOMS_PER_HOUR", 30)
WRONG_CODES_PER_MINUTE = env.whole("JOINME_WRONG_CODES_PER_MINUTE", 20)
CONNECTS_PER_MINUTE = env.whole("JOINME_CONNECTS_PER_MINUTE", 60)
REPORTS_PER_HOUR = env.whole("JOINME_REPORTS_PER_HOUR", 10)
REQUESTS_PER_HOUR = env.whole("JOINME_REQUESTS_PER_HOUR", 60)
SIGN_INS_PER_QUARTER_HOUR = env.whole("JOINME_SIGN_INS_PER_QUARTER_HOUR", 10)
BROWSERS_PER_ADDRESS = env.whole("JOINME_BROWSERS_PER_ADDRESS", 10)
CLOCK_OFFSET_KEY = ""  # only the test settings name a Redis key that shifts the clock

INSTALLED_APPS = [
    "joinme",  # first, so that its commands replace Django's
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "solitaire",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "joinme.urls"
ASGI_APPLICATION = "joinme.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
USE_I18N = False
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
SERVESTATIC_USE_MANIFEST = False  # which lists only this version's files
STORAGES = {"staticfiles": {"BACKEND": "joinme.storage.ModuleStorage"}}

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_DATABASE = env.database("DATABASE_URL") or {
    "ENGINE": env.SQLITE,
    "NAME": DATA_DIR / "joinme.sqlite3",
}
if _PASSWORD := env.file_text("JOINME_DATABASE_PASSWORD_FILE"):
    _DATABASE["PASSWORD"] = _PASSWORD
if _DATABASE["ENGINE"] == env.SQLITE:
    # Web processes and the worker write side by side: they wait their turn rather than fail.
    _DATABASE["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    _DATABASE["OPTIONS"] = {"connect_timeout": 3, **_DATABASE.get("OPTIONS", {})}
DATABASES = {"default": _DATABASE}

REDIS_URL = env.redis_url("REDIS_URL") or private_redis.socket_url(DATA_DIR)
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
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {"hints": {}, "pool": {}, "reviews": {}}
CELERY_TASK_DEFAULT_QUEUE = "pool"
CELERY_TASK_ROUTES = {
    "joinme.search_hint": {"queue": "hints"},
    "joinme.analyse_a_game": {"queue": "reviews"},
}
# The solver releases the GIL. The pool and reviews take a thread each, so no hint waits for them.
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
    "filters": {"news": {"()": "joinme.hosting.logs.OnlyNews"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["news"]}
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "solitaire": {"level": env.choice("JOINME_LOG_LEVEL", "INFO", "WARNING", "ERROR")},
        "django": {"level": "WARNING"},
    },
}

env.refuse_misspellings()
