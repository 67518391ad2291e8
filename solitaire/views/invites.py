"""Invite links and their QR codes."""

from io import BytesIO

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.urls import reverse
from django.views.decorators.http import require_safe

_ONLY_THIS_MACHINE = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"}


def site_url(request: HttpRequest) -> str:
    """The address that this page was opened at, unless phones could not reach that."""
    domain, _ = split_domain_port(request.get_host())
    if domain in _ONLY_THIS_MACHINE and settings.INVITE_URL:
        return str(settings.INVITE_URL).rstrip("/")
    return request.build_absolute_uri("/").rstrip("/")


def invite_url(request: HttpRequest, code: str) -> str:
    return site_url(request) + reverse("room", args=[code])


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    image = BytesIO()
    segno.make_qr(invite_url(request, code), error="m").save(
        image, kind="svg", border=3, dark="#10261f", light="#fffdf6", omitsize=True
    )
    return HttpResponse(image.getvalue(), content_type="image/svg+xml")
