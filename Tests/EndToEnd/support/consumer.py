"""A package outside the checkout that uses Retriever as an app would."""

import json
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from .expectations import expect_not_in
from .files import CHECKS, write
from .processes import run
from .publishing import publish

MANIFEST: str = """// swift-tools-version: {tools}
import PackageDescription

let package = Package(
  name: "Consumer",
  dependencies: [.package(url: {url}, exact: "{version}")],
  targets: [
    {targets}
  ])
"""


def dependency(name: str) -> str:
    """How a manifest names one of Retriever's products, or a target of its own."""
    if name.startswith("Retriever"):
        return f'.product(name: "{name}", package: "Retriever")'
    return f'"{name}"'


class Consumer:
    """The checks take turns to fill one package with their targets, so that Retriever is compiled only once."""

    def __init__(self, folder: Path) -> None:
        self.root: Path = folder / "My App"
        self.tools_version: str = "6.1"
        self.url: str = (folder / "Retriever").as_uri()
        self.version: str = publish(folder / "Retriever")
        # False while a check supplies the manifest itself.
        self.writes_manifest: bool = True
        self._folder: Path = folder
        self._targets: dict[str, str] = {}

    def clear(self) -> None:
        """Removes every target and file, and keeps what was built."""
        self.tools_version = "6.1"
        self.writes_manifest = True
        self._targets = {}
        for item in self.root.glob("*"):
            if item.is_dir() and item.name != ".build":
                shutil.rmtree(item)
            elif item.is_file() and item.name != "Package.resolved":
                item.unlink()

    def add(
        self,
        name: str,
        files: Path | None = None,
        needs: Sequence[str] = (),
        kind: str = "target",
        plugin: str | None = None,
        settings: str = "",
    ) -> Path:
        """Adds a target with a copy of the folder `files`, or redefines it, and returns its folder."""
        folder = self.root / ("Tests" if kind == "testTarget" else "Sources") / name
        if files:
            shutil.copytree(files, folder, dirs_exist_ok=True)
        if not any(folder.glob("*.swift")):
            write(folder / "Extensions.swift", "")
        dependencies = ", ".join(map(dependency, needs))
        plugins = f'.plugin(name: "{plugin}", package: "Retriever")' if plugin else ""
        lists = f"dependencies: [{dependencies}], swiftSettings: [{settings}], plugins: [{plugins}]"
        self._targets[name] = f'.{kind}(name: "{name}", {lists})'
        return folder

    def add_sdk(self, name: str, files: Path | None = None, settings: str = "") -> Path:
        return self.add(f"{name}API", files, ["RetrieverRuntime"], plugin="GenerateSDK", settings=settings)

    def add_mocks(self, name: str, settings: str = "") -> Path:
        needs = [f"{name}API", "RetrieverTesting"]
        return self.add(f"{name}Mocks", needs=needs, plugin="GenerateMocks", settings=settings)

    def add_program(self, files: Path, *needs: str, settings: str = "") -> Path:
        """Adds an executable that is named for its folder and can import CheckSupport. Returns where it will be."""
        self.add("CheckSupport", CHECKS / "support" / "CheckSupport", ["RetrieverRuntime"])
        self.add(files.name, files, [*needs, "CheckSupport"], kind="executableTarget", settings=settings)
        return self.product(files.name)

    def product(self, name: str) -> Path:
        return self.root / ".build" / "debug" / name

    def generated(self, target: str) -> list[Path]:
        return sorted((self.root / ".build" / "plugins" / "outputs").glob(f"*/{target}/**/*.swift"))

    def _write_manifest(self) -> None:
        url = json.dumps(self.url)
        targets = ",\n    ".join(self._targets.values())
        text = MANIFEST.format(tools=self.tools_version, url=url, version=self.version, targets=targets)
        manifest = self.root / "Package.swift"
        # Touching the manifest would make SwiftPM plan afresh, and hide whether it notices other changes.
        if not manifest.exists() or manifest.read_text() != text:
            write(manifest, text)

    def swift(self, command: str, *words: str, status: int = 0) -> str:
        if self.writes_manifest:
            self._write_manifest()
        # These keep the throwaway versions out of the user's own SwiftPM folders.
        private = ["--disable-dependency-cache", "--security-path", self._folder / "security"]
        # Nobody debugs these programs, and they compile faster without.
        lean = ["-debug-info-format", "none"]
        return run("swift", command, *private, *lean, *words, status=status, cwd=self.root)

    def build(self, *words: str, spec_may_warn: bool = False) -> str:
        """Returns the log of a build, which has to succeed without a warning."""
        log = self.swift("build", *words)
        expect_not_in(re.sub(r".*/api-spec\.\w+:\d.*", "", log) if spec_may_warn else log, "warning:")
        return log
