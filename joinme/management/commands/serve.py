"""`joinme serve`: the whole site from one command."""

import os
import shlex
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import DatabaseError, connections

from joinme.hosting import data_folder, memory, network, private_redis, supervisor
from joinme.hosting.errors import HostingError
from joinme.hosting.supervisor import Child

# Most of the admin's static files, which no page here loads and each start would compress.
_UNUSED = ["select2", "gis", "jquery.js", "xregexp.js"]


class Command(BaseCommand):
    help = "Run the site: web processes, a Celery worker and, without REDIS_URL, a private Redis."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets phones in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--data", metavar="DIR", help=f"default: {settings.DATA_DIR}")
        parser.add_argument("--workers", type=_at_least_one, default=1, help="web processes")
        parser.add_argument(
            "--no-celery", action="store_true", help="when the Celery worker runs elsewhere"
        )
        parser.add_argument("--no-migrate", action="store_true", help="when `migrate` has been run")

    def handle(self, *args: str, **options: Any) -> None:  # noqa: ANN401
        stop_signal = supervisor.StopSignal()
        network.allow_many_sockets()
        with ExitStack() as cleanup:
            listener = cleanup.enter_context(network.listen(options["host"], options["port"]))
            children, redis_url = _start_redis(cleanup)
            if not options["no_migrate"]:
                call_command("migrate", verbosity=0, interactive=False)
                connections.close_all()
            # An older version's files stay, for the pages that are still open.
            call_command("collectstatic", verbosity=0, interactive=False, ignore_patterns=_UNUSED)
            local_url, phone_url = _addresses(listener)
            environment = {
                "JOINME_INVITE_URL": phone_url or "",
                **os.environ,
                "REDIS_URL": redis_url,
                "JOINME_DATA": str(settings.DATA_DIR),
                # Children run in the data folder, so a checkout must be put on their path.
                "PYTHONPATH": os.pathsep.join(os.path.abspath(path) for path in sys.path),  # noqa: PTH100
            }
            apps = [_web(listener, environment) for _ in range(options["workers"])]
            if not options["no_celery"]:
                apps.append(_celery(environment))
            cleanup.callback(supervisor.stop, apps)
            self.stdout.write(f"Join Me is at {local_url} (data in {settings.DATA_DIR}).")
            if invite_url := environment["JOINME_INVITE_URL"]:
                self.stdout.write(f"Phones can reach it at {invite_url}")
            elif options["host"] == "127.0.0.1":
                self.stdout.write("To let phones on your network in, add --host 0.0.0.0.")
            if not _has_staff():
                command = shlex.join(
                    [sys.argv[0], "createsuperuser", "--data", str(settings.DATA_DIR)]
                )
                self.stdout.write(f"To moderate at {local_url}/admin/, make a user: {command}")
            self.stdout.write("Ctrl-C stops it.")
            self.stdout.flush()
            supervisor.supervise([*children, *apps], stop_signal)


def _has_staff() -> bool:
    try:
        return User.objects.filter(is_staff=True).exists()
    except DatabaseError:  # with --no-migrate the site starts even while the database is down
        return True
    finally:
        connections.close_all()


def _at_least_one(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def _start_redis(cleanup: ExitStack) -> tuple[list[Child], str]:
    if os.environ.get("REDIS_URL"):
        if not private_redis.wait_until_up(settings.REDIS_URL, seconds=3):
            raise HostingError(
                "No Redis answers at REDIS_URL: start it, or unset REDIS_URL to use a private one."
            )
        return [], settings.REDIS_URL
    folder = settings.DATA_DIR
    redis = Child("Redis", private_redis.command(), folder)
    cleanup.enter_context(data_folder.held(folder))
    url = cleanup.enter_context(private_redis.reachable_url(folder))
    cleanup.callback(supervisor.stop, [redis])
    redis.keep_running()
    if not private_redis.wait_until_up(url, seconds=20):
        raise HostingError(f"Redis did not start: see {folder / 'redis.log'} for what to mend.")
    return [redis], url


def _addresses(listener: socket.socket) -> tuple[str, str | None]:
    """For this machine, and for phones if that differs."""
    host, port = listener.getsockname()
    if host != network.EVERY_INTERFACE:
        return f"http://{host}:{port}", None
    address = network.network_address()
    return f"http://127.0.0.1:{port}", f"http://{address}:{port}" if address else None


def _web(listener: socket.socket, environment: Mapping[str, str]) -> Child:
    command = [sys.executable, "-m", "joinme.daphne", "--fd", str(listener.fileno())]
    # Daphne's defaults take 51 s to notice a phone that has gone silent.
    command += ["--ping-interval", "4", "--ping-timeout", "6"]
    command += ["--verbosity", "0", "joinme.asgi:application"]
    environment = {**memory.ENVIRONMENT, **environment}
    return Child("A web process", command, settings.DATA_DIR, environment, [listener.fileno()])


def _celery(environment: Mapping[str, str]) -> Child:
    command = [sys.executable, "-m", "celery", "--quiet", "--app", "joinme.celery", "worker"]
    command += ["--without-mingle", "--without-gossip", "--without-heartbeat"]
    return Child("The Celery worker", command, settings.DATA_DIR, environment)
