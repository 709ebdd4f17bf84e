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
from .files import write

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
    words: str = " ".join(map(str, command))
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        with running(command, stdout=log, stderr=log, **options) as process:
            try:
                ending: int | str = process.wait(timeout)
            except subprocess.TimeoutExpired:
                ending = f"no exit in {timeout} s"
        log.seek(0)
        output: str = log.read()
    if ending != status:
        raise Failure(f"{words}: expected status {status}, got {ending}\n{excerpt(output)}")
    return output


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as finder:
        return int(finder.getsockname()[1])


@contextlib.contextmanager
def listening(command: Command, port: int, **options: Any) -> Iterator[None]:
    """Runs a server, and enters the block once its port is open."""

    def is_open() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryFile("w+") as log, running(command, stdout=log, stderr=log, **options) as server:
        wait_until(lambda: server.poll() is not None or is_open(), f"{command[0]} to start")
        if server.poll() is not None:
            log.seek(0)
            raise Failure(f"{command[0]} did not start:\n{excerpt(log.read())}")
        yield
        expect(server.poll(), None, f"the exit status of {command[0]}")


class Nginx:
    """An nginx that keeps all its files in `root`. In `directives`, which go in its http block, PORT is its port."""

    def __init__(self, root: Path, directives: str) -> None:
        self.root: Path = root
        self.port: int = free_port()
        temporary: str = "".join(f"{use}_temp_path temp;" for use in ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"])
        http: str = temporary + directives.replace("PORT", str(self.port))
        write(root / "nginx.conf", f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {http} }}")

    def serving(self) -> contextlib.AbstractContextManager[None]:
        return listening([installed("nginx"), "-p", self.root, "-c", "nginx.conf", "-e", "stderr"], self.port)

    def log(self, lines: int) -> list[str]:
        """nginx logs a request after it has answered, so this waits for the lines."""
        path: Path = self.root / "access.log"
        wait_until(lambda: len(path.read_text().splitlines()) >= lines, f"{lines} lines in nginx's log")
        return path.read_text().splitlines()
