from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate


class SolitaireConfig(AppConfig):
    name = "solitaire"

    def ready(self) -> None:
        post_migrate.connect(_make_moderators_group, sender=self)


def _make_moderators_group(using: str, apps: Apps = installed, **_: Any) -> None:  # noqa: ANN401
    """Not in a migration, since permissions are made only once all of those have run."""
    permissions = apps.get_model("auth", "Permission").objects.using(using)
    group, _is_new = (
        apps.get_model("auth", "Group").objects.using(using).get_or_create(name="Moderators")
    )
    group.permissions.add(*permissions.filter(codename="moderate"))
