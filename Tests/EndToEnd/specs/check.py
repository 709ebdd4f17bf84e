"""Public specs give SDKs and mocks that compile, and each operation can be called with its samples.

Each file in settings/ is the retriever.json for the spec of that name.
"""

import shutil
from pathlib import Path

from support import SHARED, Consumer, Skipped, indexed_specs, run

HERE: Path = Path(__file__).parent


def check_spec(consumer: Consumer, settings: Path) -> None:
    (spec,) = indexed_specs(SHARED / "specs", [settings.stem])
    sdk = consumer.add_sdk("Public")
    shutil.copyfile(spec, sdk / f"api-spec{spec.suffix}")
    shutil.copyfile(settings, sdk / "retriever.json")
    consumer.add_mocks("Public")
    program = consumer.add_program(HERE / "SpecProbe", "PublicMocks")
    consumer.build(spec_may_warn=True)
    print(f"{spec.name}: {run(program).strip()}")


def check(consumer: Consumer, scratch: Path) -> None:
    if not SHARED.is_dir():
        raise Skipped(f"{SHARED} is absent")
    for settings in sorted((HERE / "settings").glob("*.json")):
        consumer.clear()
        check_spec(consumer, settings)
