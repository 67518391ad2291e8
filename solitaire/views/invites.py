"""Invite links and their QR codes."""

from io import BytesIO
from typing import Any

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import reverse
from django.views.decorators.http import require_safe

_ONLY_THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}
_QR_STYLE: dict[str, Any] = {"border": 3, "dark": "#10261f", "light": "#fffdf6", "omitsize": True}


def site_url(request: HttpRequest) -> str:
    """The address that this page was opened at, unless phones could not reach that."""
    domain, _ = split_domain_port(request.get_host())
    if domain in _ONLY_THIS_MACHINE and settings.INVITE_URL:
        return str(settings.INVITE_URL).rstrip("/")
    return request.build_absolute_uri("/").rstrip("/")


def invite_url(request: HttpRequest, code: str) -> str:
    return site_url(request) + reverse("room", args=[code])


def qr_data_uri(url: str) -> str:
    """For a link that is a secret, and so has no address of its own for its picture."""
    return segno.make_qr(url, error="m").svg_data_uri(**_QR_STYLE)


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    image = BytesIO()
    segno.make_qr(invite_url(request, code), error="m").save(image, kind="svg", **_QR_STYLE)
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
