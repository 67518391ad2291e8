from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import include, path, re_path
from django.views.generic import TemplateView

from solitaire.dashboard.site import dashboard
from solitaire.live.consumers.player import PlayerConsumer
from solitaire.live.consumers.watcher import WatcherConsumer
from solitaire.moderation import retention
from solitaire.views import entry, health, invites, metrics, reports, review, watch

CODE = "(?P<code>[A-Za-z]{5})"

urlpatterns = [
    path("", entry.home, name="home"),
    re_path(rf"^r/{CODE}/qr\.svg$", invites.qr_code, name="qr"),
    re_path(rf"^r/{CODE}/report$", reports.report, name="report"),
    re_path(r"^r/(?P<code>[^/]+)/?$", entry.room, name="room"),
    re_path(r"^watch/?$", watch.watch, name="watch"),
    re_path(r"^watch/(?P<code>[^/]+)/?$", watch.watch, name="tv"),
    re_path(r"^rules/?$", TemplateView.as_view(template_name="rules.html"), name="rules"),
    path(
        "manifest.webmanifest",
        TemplateView.as_view(
            template_name="manifest.json", content_type="application/manifest+json"
        ),
        name="manifest",
    ),
    re_path(
        r"^privacy/?$",
        TemplateView.as_view(template_name="privacy.html", extra_context={"days": retention.DAYS}),
        name="privacy",
    ),
    path("review/<slug:race_id>", review.review, name="review"),
    path("review/<slug:race_id>/findings", review.findings),
    path("review/<slug:race_id>/chart", review.chart),
    path("", include("solitaire.views.records.urls")),
    path("admin/", dashboard.urls),
    path("healthz", health.healthz),
    path("metrics", metrics.metrics),
]


class NoSuchSocket(AsyncWebsocketConsumer):
    """Without it, Channels answers a wrong path with an exception in the log."""

    channel_layer_alias = ""

    async def connect(self) -> None:
        await self.close()


_SOCKETS: dict[str, Any] = {
    rf"^ws/r/{CODE}$": PlayerConsumer.as_asgi(),
    rf"^ws/watch/{CODE}$": WatcherConsumer.as_asgi(),
    "": NoSuchSocket.as_asgi(),
}
socket_patterns = [re_path(route, consumer) for route, consumer in _SOCKETS.items()]
