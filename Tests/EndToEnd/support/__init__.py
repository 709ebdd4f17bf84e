"""What the end-to-end checks share."""

from .consumer import Consumer
from .expectations import PATIENCE, Failure, Skipped, expect, expect_in, expect_not_in, wait_until
from .files import CHECKS, PROJECT, SHARED, replace_in, write
from .processes import Nginx, free_port, installed, listening, run, running

__all__ = [
    "CHECKS", "PATIENCE", "PROJECT", "SHARED", "Consumer", "Failure", "Nginx", "Skipped", "expect", "expect_in",
    "expect_not_in", "free_port", "installed", "listening", "replace_in", "run", "running", "wait_until", "write",
]  # fmt: skip
