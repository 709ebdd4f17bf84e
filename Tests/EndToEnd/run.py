#!/usr/bin/env python3
"""Runs the end-to-end checks on Linux. Each is a folder beside this file, with a check.py and its Swift targets.

They need git, nginx, openssl, gitea, mitmproxy and Python's httpbin, h2, fastapi and uvicorn, which .ci/run installs.
"""

import argparse
import importlib.util
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

from support import CHECKS, Consumer, Failure, Skipped


def run_check(name: str, consumer: Consumer) -> None:
    spec = importlib.util.spec_from_file_location(f"check_{name}", CHECKS / name / "check.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    consumer.clear()
    with tempfile.TemporaryDirectory(prefix=f"retriever-{name}-") as scratch:
        module.check(consumer, Path(scratch))


def outcome(name: str, consumer: Consumer) -> str:
    try:
        run_check(name, consumer)
    except Skipped as reason:
        print(reason)
        return "skipped"
    except Failure as failure:
        print(f"error: {failure}")
        return "failed"
    except Exception:
        traceback.print_exc()
        return "failed"
    return "passed"


def main() -> int:
    known = sorted(file.parent.name for file in CHECKS.glob("*/check.py"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; by default all")
    parser.add_argument("--except", dest="left_out", action="append", default=[], choices=known, metavar="NAME")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build here, so that the next run is quicker")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"there is no check {', '.join(sorted(unknown))}; choose from {', '.join(known)}")
    names = [name for name in options.names or known if name not in options.left_out]
    # So that being terminated also stops the servers and undoes what a check has set up.
    for ending in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(ending, lambda *_: sys.exit(1))
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]

    outcomes: list[str] = []
    with tempfile.TemporaryDirectory(prefix="retriever-consumer-") as temporary:
        consumer = Consumer((options.keep or Path(temporary)).resolve())
        for name in names:
            print(f"--- {name}")
            started = time.monotonic()
            outcomes.append(outcome(name, consumer))
            print(f"{name} {outcomes[-1]} in {time.monotonic() - started:.0f} s")
    print(f"{outcomes.count('passed')} passed, {outcomes.count('failed')} failed")
    return 1 if "failed" in outcomes else 0


if __name__ == "__main__":
    sys.exit(main())
