"""Settings from the environment, read strictly: a bad one stops the start, by name.

An empty variable counts as unset. No message repeats a value that may hold a password.
"""

import math
import os
from collections.abc import Callable
from difflib import get_close_matches
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from environ import Env
from redis.connection import parse_url

from joinme.hosting.errors import HostingError

T = TypeVar("T")

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"
_SWITCH = {
    **dict.fromkeys(("1", "true", "yes", "on"), True),
    **dict.fromkeys(("0", "false", "no", "off"), False),
}

names_read = {"JOINME_DATA"}


def text(name: str) -> str:
    names_read.add(name)
    return os.environ.get(name, "").strip()


def whole(name: str, default: int, least: int = 1) -> int:
    return _read(name, default, f"a whole number from {least} up", int, lambda n: n >= least)


def seconds(name: str, default: float) -> float:
    return _read(name, default, "a number of seconds above 0", float, lambda n: 0 < n < math.inf)


def switch(name: str) -> bool:
    return _read(name, False, "1 or 0", lambda value: _SWITCH[value.lower()])


def choice(name: str, default: str, *others: str) -> str:
    allowed = (default, *others)
    return _read(name, default, f"one of {', '.join(allowed)}", str.upper, allowed.__contains__)


def secret(name: str, least: int) -> str:
    return _read(name, "", f"at least {least} characters long", str, lambda s: len(s) >= least)


def hosts(name: str) -> list[str]:
    return _read(
        name,
        [],
        "host names with commas between, and no scheme or port",
        _split,
        lambda names: not any("/" in host or host.count(":") == 1 for host in names),
    )


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    wanted = "addresses or networks with commas between, such as 127.0.0.1,10.0.0.0/8"
    return _read(name, [], wanted, lambda value: [ip_network(part) for part in _split(value)])


def site_url(name: str) -> str:
    def is_site(url: str) -> bool:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0

    return _read(name, "", "an address such as http://192.168.1.20:8000", str, is_site)


def redis_url(name: str) -> str:
    wanted = "a URL such as redis://localhost:6379/0"
    return _read(name, "", wanted, str, lambda url: bool(parse_url(url)))  # type: ignore[no-untyped-call]


def database(name: str) -> dict[str, Any]:
    found: dict[str, Any] = _read(
        name,
        {},
        "a URL such as postgres://USER:PASSWORD@HOST/NAME",
        Env.db_url_config,
        lambda config: config.get("ENGINE") in (SQLITE, POSTGRESQL),
    )
    if found.get("ENGINE") == POSTGRESQL and not find_spec("psycopg"):
        raise HostingError(f"{name} needs a driver: run `pip install 'psycopg[binary]'`.")
    return found


def file_text(name: str) -> str:
    return _read(name, "", "a readable file", lambda path: Path(path).read_text().strip())


def refuse_misspellings() -> None:
    """A misspelt name would otherwise leave its default quietly in force."""
    for name in os.environ.keys() - names_read:
        if name.startswith("JOINME_") and (meant := get_close_matches(name, names_read, 1, 0.88)):
            raise HostingError(f"{name} is not a setting: did you mean {meant[0]}?")


def _read(
    name: str,
    default: T,
    wanted: str,
    parse: Callable[[str], T],
    is_good: Callable[[T], bool] = lambda _: True,
) -> T:
    if not (value := text(name)):
        return default
    try:
        if is_good(parsed := parse(value)):
            return parsed
    except (ValueError, KeyError, OSError):
        pass
    raise HostingError(f"{name} must be {wanted}.")


def _split(value: str) -> list[str]:
    return value.replace(",", " ").split()
