"""What Daphne serves: pages, sockets, and the timers beside them."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from daphne.server import twisted_loop
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "joinme.settings")
pages = get_asgi_application()

# These import models, so Django must be set up first.
import joinme.celery  # noqa: E402, F401
from joinme.hosting.proxy import BehindProxy  # noqa: E402
from joinme.urls import socket_patterns  # noqa: E402
from solitaire.live.service import rooms  # noqa: E402
from solitaire.live.timers import Timers  # noqa: E402

application = BehindProxy(
    ProtocolTypeRouter({"http": pages, "websocket": CookieMiddleware(URLRouter(socket_patterns))}),
    settings.TRUSTED_PROXIES,
)

# Daphne has no lifespan events, and deadlines must fire before anyone connects.
timers = twisted_loop.create_task(Timers(rooms()).run())
