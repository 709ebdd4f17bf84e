"""Measures what a command costs."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

LOG_CHARACTERS_SHOWN: int = 4000


@dataclass
class Cost:
    seconds: float
    """User and system CPU time of a command and all that it started."""
    gigabytes: float
    """The peak memory of the largest of those processes."""

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(self.seconds + other.seconds, max(self.gigabytes, other.gigabytes))


def measure(*command: str | Path, folder: Path) -> Cost:
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{log.read()[-LOG_CHARACTERS_SHOWN:]}\nerror: `{' '.join(map(str, command))}` failed")

    # macOS counts the peak in bytes, and Linux in kilobytes.
    peak_bytes = usage.ru_maxrss if sys.platform == "darwin" else usage.ru_maxrss * 1024
    return Cost(usage.ru_utime + usage.ru_stime, peak_bytes / 1e9)
