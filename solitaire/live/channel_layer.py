"""The channel layer, and the group that each room has on it."""

from channels.layers import BaseChannelLayer, get_channel_layer
from django.core.exceptions import ImproperlyConfigured


def channel_layer() -> BaseChannelLayer:
    if (layer := get_channel_layer()) is None:
        raise ImproperlyConfigured("CHANNEL_LAYERS has no default layer")
    return layer


def room_group(code: str) -> str:
    return f"room.{code}"
