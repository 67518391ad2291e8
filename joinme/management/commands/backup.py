from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from joinme.hosting import backups


class Command(BaseCommand):
    help = "Write players, deals and results to a new file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: str, **options: Any) -> None:  # noqa: ANN401
        backups.write(options["file"])
        self.stdout.write(f"Backed up to {options['file']}.")
