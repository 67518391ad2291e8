"""The audit log. The dashboard has no way to change an entry."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from solitaire.dashboard.pages import page, paged, search_text
from solitaire.models import AuditEntry


@page("log.html")
def log_page(request: HttpRequest) -> dict[str, Any]:
    query, matches = search_text(request), Q()
    for field in ("moderator", "action", "subject", "reason") if query else ():
        matches |= Q(**{f"{field}__icontains": query})
    return {
        "page": paged(request, AuditEntry.objects.filter(matches).order_by("-id")),
        "query": query,
    }
