from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command


class Command(createsuperuser.Command):
    def execute(self, *args: Any, **options: Any) -> Any:  # noqa: ANN401
        """It may be the first command that this data folder sees."""
        call_command("migrate", verbosity=0, interactive=False)
        return super().execute(*args, **options)
