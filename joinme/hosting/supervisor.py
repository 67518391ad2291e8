"""Runs child processes: restarts one that dies, and leaves none behind."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

logger = logging.getLogger(__name__)

STOP_SECONDS = 5
_PR_SET_PDEATHSIG = 1
_STEADY_SECONDS = 10  # a child that lived this long is restarted at once
_LONGEST_PAUSE_SECONDS = 5


@dataclass
class Child:
    name: str
    command: Sequence[str]
    folder: Path
    environment: Mapping[str, str] | None = None
    descriptors: Sequence[int] = ()
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)
    _started_at: float = field(default=0, init=False)
    _pause: float = field(default=0, init=False)
    _start_at: float = field(default=0, init=False)

    def keep_running(self) -> None:
        now = time.monotonic()
        if self._process and (status := self._process.poll()) is not None:
            was_steady = now - self._started_at > _STEADY_SECONDS
            self._pause = 0 if was_steady else min(self._pause * 2 or 0.25, _LONGEST_PAUSE_SECONDS)
            self._process, self._start_at = None, now + self._pause
            logger.warning("%s stopped with status %s; starting it again.", self.name, status)
        if not self._process and now >= self._start_at:
            self._started_at = now
            self._process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                pass_fds=self.descriptors,
                # Ctrl-C then reaches only the supervisor, which stops Redis last.
                start_new_session=True,
                preexec_fn=_stop_with_parent,
            )

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()

    def wait_or_kill(self) -> None:
        if not self._process:
            return
        try:
            self._process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


def stop(children: Sequence[Child]) -> None:
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.wait_or_kill()


class StopSignal:
    """Notes Ctrl-C instead of raising, so that a second one cannot interrupt the clean-up."""

    def __init__(self) -> None:
        self.received = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, self._note)

    def _note(self, *_: object) -> None:
        self.received = True


def supervise(children: Sequence[Child], stop_signal: StopSignal) -> None:
    while not stop_signal.received:
        for child in children:
            child.keep_running()
        time.sleep(0.1)


def _stop_with_parent() -> None:
    """On Linux, a child goes even when the supervisor is killed outright."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
