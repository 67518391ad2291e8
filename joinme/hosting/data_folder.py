"""The folder that holds everything a site stores."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from joinme.hosting.errors import HostingError

_SECRET_KEY_FILE = "secret_key"


def location() -> Path:
    return Path(os.environ.get("JOINME_DATA") or platformdirs.user_data_dir("joinme")).absolute()


def prepare(folder: Path) -> None:
    """Makes the folder and its secret key, if they are missing."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        make_secret(folder / _SECRET_KEY_FILE)
    except OSError as error:
        raise HostingError(
            f"Cannot write to the data folder {folder} ({error.strerror}): "
            "choose one that you can write to with --data DIR."
        ) from None


def make_secret(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        # A link appears whole or not at all, and never replaces an existing secret.
        with suppress(FileExistsError):
            os.link(draft.name, path)


def secret_key(folder: Path) -> str:
    """Empty before `prepare`. Django refuses to sign anything with an empty key."""
    try:
        return (folder / _SECRET_KEY_FILE).read_text().strip()
    except OSError:
        return ""


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Two private Redis servers on one folder would corrupt its files."""
    with (folder / "serve.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise HostingError(
                f"Another `joinme serve` is using {folder}: stop it, "
                "or choose another folder with --data DIR."
            ) from None
        yield
