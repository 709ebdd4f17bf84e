"""What the end-to-end checks share."""

from .consumer import Consumer
from .expectations import PATIENCE, Failure, Skipped, expect, expect_in, expect_not_in, wait_until
from .files import CHECKS, PROJECT, SHARED, indexed_specs, replace_in, write
from .nginx import Nginx
from .processes import built_command, free_port, installed, is_open, listening, run, running
from .transport_probe import PrivateRoot, TransportProbe

__all__ = [
    "CHECKS", "PATIENCE", "PROJECT", "SHARED", "Consumer", "Failure", "Nginx", "PrivateRoot", "Skipped",
    "TransportProbe", "built_command", "expect", "expect_in", "expect_not_in", "free_port", "indexed_specs",
    "installed", "is_open", "listening", "replace_in", "run", "running", "wait_until", "write",
]  # fmt: skip
