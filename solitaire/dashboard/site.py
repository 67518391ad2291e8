"""Django's admin, as the dashboard: its door and its routes."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver, path

from solitaire.dashboard import bans, live_rooms, log, overview, queue, runs, staff, words
from solitaire.identity import page_visitor
from solitaire.live.from_threads import live
from solitaire.live.jobs import REDIS_FAULTS
from solitaire.live.service import rooms
from solitaire.race.refusals import RefusedError

PERMISSION = "solitaire.moderate"

_ROUTES: dict[str, Callable[..., HttpResponse]] = {
    "notice": overview.notice,
    "new-rooms": overview.new_rooms,
    "rooms/": live_rooms.rooms_page,
    "rooms/<slug:key>/": live_rooms.room_page,
    "rooms/<slug:key>/summary": live_rooms.room_summary,
    "rooms/<slug:key>/remove": live_rooms.remove,
    "rooms/<slug:key>/end": live_rooms.end_race,
    "rooms/<slug:key>/close": live_rooms.close_room,
    "reports/": queue.reports_page,
    "players/<slug:player>/": queue.player_page,
    "players/<slug:player>/dismiss": queue.dismiss,
    "players/<slug:player>/rename": queue.rename,
    "players/<slug:player>/ban": bans.ban,
    "bans/": bans.bans_page,
    "bans/<int:ban_id>/lift": bans.lift,
    "runs/": runs.runs_page,
    "runs/<int:run_id>/hide": runs.hide_run,
    "runs/<int:run_id>/show": runs.show_run,
    "words/": words.words_page,
    "words/add": words.add_word,
    "words/<int:word_id>/remove": words.remove_word,
    "log/": log.log_page,
}


class SignInForm(AdminAuthenticationForm):
    """Throttled by the site's own limiter, which keeps no address but as a keyed hash."""

    def clean(self) -> dict[str, Any]:
        assert self.request is not None
        username = self.cleaned_data.get("username", "")
        try:
            live(rooms().door.count_sign_in(username, page_visitor(self.request)))
        except RefusedError as refusal:
            raise ValidationError(refusal.message) from None
        except REDIS_FAULTS:
            raise ValidationError("Signing in needs Redis, which does not answer.") from None
        return super().clean()

    def confirm_login_allowed(self, user: User) -> None:
        super().confirm_login_allowed(user)
        if not user.has_perm(PERMISSION):
            raise ValidationError("This user is not in the Moderators group.")


class Dashboard(admin.AdminSite):
    site_header = site_title = "Join Me moderation"
    login_form = SignInForm
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        user = request.user
        return (
            super().has_permission(request) and isinstance(user, User) and user.has_perm(PERMISSION)
        )

    def index(self, request: HttpRequest, extra_context: object = None) -> Any:  # noqa: ANN401
        return overview.overview_page(request)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        ours = [
            path(route, self.admin_view(view), name=view.__name__)
            for route, view in _ROUTES.items()
        ]
        return [*ours, *super().get_urls()]


dashboard = Dashboard()
dashboard.register(User, staff.StaffAdmin)
dashboard.register(Group, staff.RoleAdmin)
