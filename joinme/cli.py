"""The `joinme` command."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from django.core.management import execute_from_command_line
from django.db import DatabaseError

from joinme.hosting import data_folder
from joinme.hosting.errors import HostingError

_NEED_NO_DATA = {"solve", "help", "version", "--help", "-h", "--version"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "joinme.settings")
    # The settings depend on the data folder, so `--data` is read before Django starts.
    parser = ArgumentParser(prog="joinme", add_help=False, allow_abbrev=False)
    parser.add_argument("--data", type=Path)
    early, arguments = parser.parse_known_args()
    if early.data:
        os.environ["JOINME_DATA"] = str(early.data.expanduser().absolute())
    try:
        if arguments and _NEED_NO_DATA.isdisjoint(arguments):
            data_folder.prepare(data_folder.location())
        execute_from_command_line([sys.argv[0], *arguments])
    except KeyboardInterrupt:
        sys.exit(130)
    except HostingError as error:
        sys.exit(str(error))
    except DatabaseError as error:
        reason = str(error).splitlines()[0]
        sys.exit(f"Cannot use the database ({reason}): check DATABASE_URL, or the data folder.")
