"""A backup is gzipped JSON lines: a header, then every row as Django's `dumpdata` writes it."""

import gzip
import json
import shutil
import tempfile
import zlib
from pathlib import Path
from typing import TextIO

from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader

from joinme.hosting.errors import HostingError
from solitaire.models import Deal, Player, Race

FORMAT = 1
_MADE_AGAIN = ["admin", "auth.permission", "contenttypes", "sessions"]
_BEGIN_SNAPSHOT = {"sqlite": "BEGIN", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ"}


def write(path: Path) -> None:
    """Safe while the site runs: it reads one snapshot and holds up no writer."""
    if path.exists():
        raise HostingError(f"{path} exists already: name a new file.")
    try:
        # Made under another name, so that a backup that is there is whole.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with gzip.open(draft, "wt", encoding="utf-8") as text:
                text.write(json.dumps(_header()) + "\n")
                _dump(text)
            draft.rename(path)
    except OSError as error:
        raise HostingError(f"Cannot write {path} ({error.strerror}): name another.") from None


def restore(path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows.jsonl")
        _unpack(path, rows)
        call_command("migrate", verbosity=0, interactive=False)
        with transaction.atomic():
            if Player.objects.exists() or Race.objects.exists():
                raise HostingError("This database is in use: restore into a new one.")
            Deal.objects.all().delete()
            if rows.stat().st_size:
                call_command("loaddata", rows, verbosity=0)
            # The backup's stock may have been dealt since, and a deal is handed out once.
            Deal.objects.filter(taken_at=None).delete()


def _dump(text: TextIO) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_SNAPSHOT[connection.vendor])
        if Player._meta.db_table not in connection.introspection.table_names(cursor):
            raise HostingError("There is no site in this database: check --data or DATABASE_URL.")
        call_command(
            "dumpdata",
            format="jsonl",
            exclude=_MADE_AGAIN,
            natural_foreign=True,
            natural_primary=True,
            stdout=text,
        )
        cursor.execute("COMMIT")


def _unpack(path: Path, rows: Path) -> None:
    try:
        with gzip.open(path) as packed, rows.open("wb") as unpacked:
            header = json.loads(packed.readline())
            shutil.copyfileobj(packed, unpacked)
    except (OSError, EOFError, ValueError, zlib.error):
        raise HostingError(f"{path} is not a whole, readable backup: name another.") from None
    if not _is_known(header):
        raise HostingError(f"{path} is from another version, a newer one: upgrade, then restore.")


def _is_known(header: object) -> bool:
    """An older version's rows load too, since a field is only ever added with a default."""
    known = {".".join(node) for node in MigrationLoader(None).graph.nodes}
    match header:
        case {"joinme_backup": version, "migrations": list(migrations)}:
            return version == FORMAT and all(str(name) in known for name in migrations)
    return False


def _header() -> dict[str, object]:
    newest = MigrationLoader(None).graph.leaf_nodes()
    return {"joinme_backup": FORMAT, "migrations": [".".join(node) for node in newest]}
