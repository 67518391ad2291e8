from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from joinme.hosting import backups


class Command(BaseCommand):
    help = "Load a backup into a database that has no players yet. Stop the site first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: str, **options: Any) -> None:  # noqa: ANN401
        backups.restore(options["file"])
        self.stdout.write(f"Restored from {options['file']}.")
