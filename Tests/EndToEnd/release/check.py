"""What was written against the released commit, or stored by it, works with this checkout.

It reads the released commit from git, so a shallow clone will not do.
"""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path

from support import PROJECT, SHARED, Consumer, Failure, built_command, expect, indexed_specs, run, write
from support.markdown import swift_blocks
from support.surface import broken_declarations, declarations

HERE: Path = Path(__file__).parent
RELEASED: str = (PROJECT / ".ci" / "released-commit").read_text().strip()
MOST_PROBLEMS_SHOWN: int = 40


def released_checkout() -> Path:
    """The released commit's files. The folder is kept, so that its command is built only once."""
    folder = Path(tempfile.gettempdir()) / f"retriever release {RELEASED[:7]}" / "Retriever"
    if not (folder / "Package.swift").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = folder.with_suffix(".tar")
        run("git", "archive", "--output", archive, RELEASED, cwd=PROJECT)
        shutil.unpack_archive(archive, folder)
    return folder


def specs_to_compare(release: Path) -> list[Path]:
    own = [release / "api-spec.json", *sorted(release.glob("Tests/**/api-spec.*"))]
    if not SHARED.is_dir():
        return own
    return [*own, *indexed_specs(SHARED / "specs"), *sorted(SHARED.glob("cases/*/api-spec.json"))]


def generate(command: Path, spec: Path, folder: Path) -> None:
    run(command, "generate", spec, "--module", "RealAPI", "--output", folder / "sdk", "--mocks", folder / "mocks")


def check_names(release: Path, scratch: Path) -> None:
    """Every declaration that the release generated is still generated, with the same type."""
    old_command = built_command(release)
    # CI names the command that it has built, since a build with other flags would compile everything again.
    new_command = Path(os.environ.get("RETRIEVER_COMMAND") or built_command(PROJECT))
    problems: list[str] = []
    compared = 0
    for index, spec in enumerate(specs_to_compare(release)):
        old_folder = scratch / f"old{index}"
        new_folder = scratch / f"new{index}"
        try:
            generate(old_command, spec, old_folder)
        except Failure:
            # Nobody has code for a spec that the release refused.
            continue
        generate(new_command, spec, new_folder)
        old = declarations(old_folder, "RealAPI")
        new = declarations(new_folder, "RealAPI")
        compared += len(old)
        problems += [f"{spec}: {change}" for change in broken_declarations(old, new)]
    if problems:
        raise Failure("\n".join([f"{len(problems)} declarations have changed", *problems[:MOST_PROBLEMS_SHOWN]]))
    expect(compared > 0, True, "some declaration being compared")
    print(f"names: {compared} generated declarations are kept")


def add_released_sdks(consumer: Consumer, release: Path) -> None:
    """Target names must be unique across packages, so these start with `Old` and keep their SDKs' names."""
    folders = {"DogPatch": "Sources/DogPatchAPI", "Kennel": "Tests/KennelAPI", "Shop": "Tests/ShopAPI"}
    for name, source in folders.items():
        settings = consumer.add_sdk(f"Old{name}", release / source) / "retriever.json"
        if settings.exists():
            write(settings, settings.read_text().replace("{", f'{{"name": "{name}",', 1))
        else:
            write(settings, json.dumps({"name": name}))
    shutil.copy(release / "api-spec.json", consumer.root / "Sources" / "OldDogPatchAPI")
    consumer.add_mocks("OldDogPatch")
    consumer.add_mocks("OldKennel")


def add_released_tests(consumer: Consumer, release: Path) -> None:
    code_tests = release / "Tests/GeneratedCodeTests"
    consumer.add("OldCodeTests", code_tests, ["OldShopAPI", "RetrieverTesting"], "testTarget", "GenerateMocks")
    mock_tests = release / "Tests/RetrieverTestingTests/Mocks"
    consumer.add("OldMockTests", mock_tests, ["OldDogPatchMocks", "OldKennelMocks"], "testTarget")


def add_released_samples(consumer: Consumer, release: Path) -> None:
    scope = release / "Tests/EndToEnd/docs/Scope"
    for page in [release / "README.md", *sorted(release.glob("Sources/*/Documentation.docc/*.md"))]:
        for block in swift_blocks(page):
            if block.text.startswith("// Package.swift"):
                continue
            folder = consumer.add(f"Old{page.stem}", scope, ["OldDogPatchMocks", "RetrieverImages"])
            shutil.copy(release / "Sources/dogpatch/ListingsModel.swift", folder)
            write(folder / f"Line{block.line}.swift", block.as_file())


def check_programs(consumer: Consumer, release: Path) -> None:
    """The release's own tests pass against this checkout, and the samples of its manual compile."""
    add_released_sdks(consumer, release)
    add_released_tests(consumer, release)
    add_released_samples(consumer, release)
    for file in [*consumer.root.glob("Sources/*/*.swift"), *consumer.root.glob("Tests/*/*.swift")]:
        file.write_text(re.sub(r"\b(DogPatch|Kennel|Shop)(API|Mocks)\b", r"Old\1\2", file.read_text()))
    summary = re.search(r"Test run with (\d+) tests .* passed", consumer.swift("test"))
    if not summary:
        raise Failure("the release's tests did not run")
    print(f"programs: the release's samples compile, and {summary[1]} of its tests pass")


def check_stored_images(consumer: Consumer, scratch: Path) -> None:
    """Images that the release cached are served while offline."""
    program = consumer.add_program(HERE / "StoredImages", "RetrieverTesting")
    consumer.build()
    run(program, shutil.copytree(HERE / "image-cache-v1", scratch / "images"), timeout=60)
    print("stored: version 1 of the image cache is served")


def check(consumer: Consumer, scratch: Path) -> None:
    release = released_checkout()
    check_names(release, scratch)
    check_programs(consumer, release)
    consumer.clear()
    check_stored_images(consumer, scratch)
