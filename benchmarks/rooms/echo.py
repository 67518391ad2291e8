"""The floor: a consumer that only echoes, with no channel layer and no hop to a thread."""

from collections.abc import Mapping
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

if not settings.configured:
    settings.configure()


class Echo(AsyncWebsocketConsumer):
    async def dispatch(self, message: Mapping[str, Any]) -> None:
        await getattr(self, get_handler_name(dict(message)))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.send(text_data)


application = Echo.as_asgi()
