"""Commands, and servers on loopback."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from .expectations import Failure, excerpt, expect, wait_until

Command = Sequence[str | Path]


def installed(program: str) -> str:
    if path := shutil.which(program) or shutil.which(program, path="/usr/sbin"):
        return path
    raise Failure(f"{program} is not on the PATH; .ci/run shows how to install it")


@contextlib.contextmanager
def running(command: Command, **options: Any) -> Iterator[subprocess.Popen[Any]]:
    """Runs a command in a process group of its own, which ends with the block."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


def run(*command: str | Path, status: int = 0, timeout: float = 600, **options: Any) -> str:
    """Returns all that the command printed, and fails unless it exits with `status`."""
    words = " ".join(map(str, command))
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        with running(command, stdout=log, stderr=log, **options) as process:
            try:
                ending = process.wait(timeout)
            except subprocess.TimeoutExpired:
                ending = f"no exit in {timeout} s"
        log.seek(0)
        output = log.read()
    if ending != status:
        raise Failure(f"{words}: expected status {status}, got {ending}\n{excerpt(output)}")
    return output


def built_command(package: Path) -> Path:
    """Builds the `retriever` command of a checkout."""
    run("swift", "build", "--product", "retriever", cwd=package)
    return package / ".build" / "debug" / "retriever"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as finder:
        return int(finder.getsockname()[1])


def is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def listening(command: Command, port: int, **options: Any) -> Iterator[None]:
    """Runs a server, and enters the block once its port is open."""
    with tempfile.TemporaryFile("w+") as log, running(command, stdout=log, stderr=log, **options) as server:
        wait_until(lambda: server.poll() is not None or is_open(port), f"{command[0]} to start")
        if server.poll() is not None:
            log.seek(0)
            raise Failure(f"{command[0]} did not start:\n{excerpt(log.read())}")
        yield
        expect(server.poll(), None, f"the exit status of {command[0]}")
