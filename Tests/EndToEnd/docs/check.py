"""Every Swift block of the README and the manual compiles, and DocC converts each catalog without a warning."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from support import PROJECT, Consumer, expect, expect_not_in, installed, run, write
from support.markdown import Snippet, swift_blocks

HERE: Path = Path(__file__).parent
README: Path = PROJECT / "README.md"
CATALOGS: list[Path] = sorted(PROJECT.glob("Sources/*/Documentation.docc"))
MODULES: list[str] = ["DogPatchAPI", "DogPatchMocks", "RetrieverTesting", "RetrieverImages", "RetrieverQueries"]


def described(package: Path, scratch: Path) -> Any:
    return json.loads(run("swift", "package", "--scratch-path", scratch / "build", "dump-package", cwd=package))


def as_manifest(block: Snippet) -> str:
    """A fragment holds arguments of `Package`, such as `targets: [...]`, or else entries of those lists."""
    head = "// swift-tools-version: 6.1\nimport PackageDescription\n"
    if "Package(" in block.text:
        _, marker, rest = block.text.partition("// swift-tools")
        return marker + rest if marker else head + block.text
    parts = [re.sub(r"(^|\s)//.*", "", part.text).strip().rstrip(",") for part in block.parts()]
    if parts[0].startswith("."):
        packages = [part for part in parts if part.startswith(".package")]
        packages = packages or ['.package(name: "Retriever", path: "../Retriever")']
        targets = [part for part in parts if part and part not in packages]
        parts = [f"dependencies: [{', '.join(packages)}]", f"targets: [{', '.join(targets)}]"]
    return f'{head}let package = Package(name: "Example", {", ".join(filter(None, parts))})\n'


def check_manifests(blocks: list[Snippet], scratch: Path) -> None:
    offered = {product["name"] for product in described(PROJECT, scratch)["products"]}
    for block in blocks:
        folder = write(scratch / f"{block.page.stem}-{block.line}" / "Package.swift", as_manifest(block)).parent
        described(folder, scratch)
        used = set(re.findall(r'name: "(\w+)",\s+package: "[Rr]etriever"', block.text))
        expect(used - offered, set(), f"{block.page}:{block.line}: products that Retriever does not have")


def check_catalog(catalog: Path, modules: Path, scratch: Path) -> None:
    """The library's guides and symbols hang from one page, which lists each of them by hand."""
    library = catalog.parent.name
    symbols = scratch / "symbols" / library
    symbols.mkdir(parents=True)
    triple = json.loads(run("swiftc", "-print-target-info"))["target"]["triple"]
    source = ["-module-name", library, "-I", modules, "-target", triple]
    run("swift", "symbolgraph-extract", *source, "-skip-inherited-docs", "-output-dir", symbols)

    site = scratch / f"{library}.doccarchive"
    options = ["--additional-symbol-graph-dir", symbols, "--output-path", site, "--warnings-as-errors"]
    expect_not_in(run(installed("docc"), "convert", catalog, *options), "warning:")

    roots = json.loads((site / "index" / "index.json").read_text())["interfaceLanguages"]["swift"]
    expect([root["title"] for root in roots], [library], f"the roots of {library}'s documentation")

    # DocC puts whatever the page leaves out into sections of its own making.
    page = json.loads((site / "data" / "documentation" / f"{library.lower()}.json").read_text())
    unlisted = [
        name for section in page["topicSections"] if section.get("generated") for name in section["identifiers"]
    ]
    expect(unlisted, [], f"what {library}.md does not list")


def check_readme_links(pages: list[Path]) -> None:
    linked = {PROJECT / path for path in re.findall(r"\]\((Sources/[^)]+)\)", README.read_text())}
    expect(linked - set(pages), set(), "the README's links that lead to no page")


def check(consumer: Consumer, scratch: Path) -> None:
    pages = [README, *(page for catalog in CATALOGS for page in sorted(catalog.glob("*.md")))]
    check_readme_links(pages)
    blocks = [block for page in pages for block in swift_blocks(page)]
    expect(len(blocks), sum(page.read_text().count("```swift") for page in pages), "the number of Swift blocks")
    manifests = [block for block in blocks if re.match("// (Package.swift|swift-tools)", block.text)]
    tests = (PROJECT / "Tests" / "DogPatchTests" / "ListingsModelTests.swift").read_text()
    expect(tests[tests.index("@Suite") :] in [block.text for block in blocks], True, "the worked example being current")
    model = PROJECT / "Sources" / "dogpatch" / "ListingsModel.swift"
    expect(model.read_text() in [block.text for block in blocks], True, "the demo's model being current")

    shutil.copy(PROJECT / "api-spec.json", consumer.add_sdk("DogPatch", PROJECT / "Sources" / "DogPatchAPI"))
    consumer.add_mocks("DogPatch")
    for block in blocks:
        if block not in manifests:
            # A module for each page, so that two pages can declare the same name.
            folder = consumer.add("Page" + re.sub(r"\W", "", block.page.stem), HERE / "Scope", MODULES)
            shutil.copy(model, folder)
            write(folder / f"Line{block.line}.swift", block.as_file("RetrieverQueries"))
    # A block may well name a value that it does not go on to use.
    expect_not_in(re.sub(r".*was (never used|defined but never used).*", "", consumer.swift("build")), "warning:")
    check_manifests(manifests, scratch)
    for catalog in CATALOGS:
        check_catalog(catalog, consumer.product("Modules"), scratch)
    print(f"{len(blocks)} Swift blocks on {len(pages)} pages, of which {len(manifests)} are manifests")
