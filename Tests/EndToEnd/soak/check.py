"""50,000 calls and 4,000 edits on cached screens, against a loopback server that misbehaves and redirects."""

from pathlib import Path

from support import Consumer, run

HERE: Path = Path(__file__).parent


def check(consumer: Consumer, scratch: Path) -> None:
    consumer.add_sdk("Soak", HERE / "SoakAPI")
    soak = consumer.add_program(HERE / "Soak", "SoakAPI", "RetrieverQueries", "RetrieverTesting")
    consumer.build()
    # A call that never completes shows as this time running out.
    print(run(soak, scratch / "replies", timeout=300), end="")
