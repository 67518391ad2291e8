"""How often the name filter refuses a real name: `python -m benchmarks.names`."""

import importlib
import json
import os
import pkgutil
import tempfile
from pathlib import Path

import django
import faker.providers.person
import names


def world_names() -> set[str]:
    """The given names and surnames of every locale that Faker has, in their own scripts."""
    found: set[str] = set()
    for locale in pkgutil.iter_modules(faker.providers.person.__path__):
        provider = importlib.import_module(f"faker.providers.person.{locale.name}").Provider
        for kind in ("first_names", "last_names"):
            if not isinstance(listed := getattr(provider, kind), property):
                found.update(listed)
    return found


def census_names() -> set[str]:
    """The given names and surnames of the 1990 United States census."""
    lines = (line for file in names.FILES.values() for line in Path(file).read_text().splitlines())
    return {line.split()[0].title() for line in lines}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="joinme.settings", JOINME_DATA=folder)
        django.setup()
    screen = importlib.import_module("solitaire.moderation.screening").screen_with()
    figures = {}
    for source, real in (("world", world_names()), ("census", census_names())):
        refused = sorted(filter(screen.objection, real))
        print(f"{source}: {len(refused)} of {len(real)} refused: {', '.join(refused)}")
        figures[f"{source}_refused_percent"] = round(100 * len(refused) / len(real), 4)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
