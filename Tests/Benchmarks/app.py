"""A new package that depends on Retriever as a user's does."""

import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from costs import Cost, measure

MANIFEST: str = """// swift-tools-version: 6.1
import PackageDescription
let package = Package(
  name: "App", platforms: [.macOS(.v13)], dependencies: [.package(name: "Retriever", path: %s)],
  targets: [
    .target(name: "ShopAPI", dependencies: [.product(name: "RetrieverRuntime", package: "Retriever")],
            plugins: [.plugin(name: "GenerateSDK", package: "Retriever")]),
    .executableTarget(name: "App", dependencies: ["ShopAPI"]),
    %s
  ])
"""
MOCKS_TARGET: str = """
    .target(name: "ShopMocks", dependencies: ["ShopAPI", .product(name: "RetrieverTesting", package: "Retriever")],
            plugins: [.plugin(name: "GenerateMocks", package: "Retriever")]),
"""
GENERATION_ROUNDS: int = 3


class App:
    """A program with one SDK, built in one configuration."""

    def __init__(self, root: Path, retriever: Path, settings: dict[str, int], configuration: str) -> None:
        self.root: Path = root
        self.retriever: Path = retriever
        self.configuration: str = configuration
        self.sdk: Path = root / "Sources" / "ShopAPI"

        self.sdk.mkdir(parents=True)
        (self.sdk / "Extensions.swift").write_text("")
        (self.sdk / "retriever.json").write_text(json.dumps(settings))
        (root / "Sources" / "App").mkdir()
        (root / "Sources" / "App" / "main.swift").write_text("import ShopAPI\nprint(ShopClient.self)\n")
        self._write_manifest(further_targets="")

    def build(self, spec: Path) -> Cost:
        """Replaces the spec, and builds the program."""
        for old in self.sdk.glob("api-spec.*"):
            old.unlink()
        shutil.copyfile(spec, self.sdk / f"api-spec{spec.suffix}")
        return self._build("--product", "App")

    def add_field(self, schema: str) -> Cost:
        file = self.sdk / "api-spec.json"
        spec = json.loads(file.read_text())
        spec["components"]["schemas"][schema]["properties"]["nickname"] = {"type": "string"}
        file.write_text(json.dumps(spec, indent=2))
        return self._build("--product", "App")

    def build_mocks(self) -> Cost:
        """Builds the mocks of the current spec. The first time, that includes RetrieverTesting."""
        mocks = self.root / "Sources" / "ShopMocks"
        if not mocks.exists():
            mocks.mkdir()
            (mocks / "Extensions.swift").write_text("")
            self._write_manifest(further_targets=MOCKS_TARGET)
        return self._build("--target", "ShopMocks")

    def stripped_megabytes(self) -> float:
        stripped = self.root / "stripped"
        subprocess.run(["strip", "-o", stripped, self._products / "App"], check=True)
        return stripped.stat().st_size / 1e6

    def generate(self, spec: Path) -> tuple[Cost, str]:
        """The best of a few runs of the tool that the plugin built, and the code that it wrote."""
        # The release's plugins ran the command itself.
        names = ["RetrieverBuildTool-tool", "RetrieverBuildTool", "retriever-tool", "retriever"]
        tool = next(filter(Path.exists, (self._products / name for name in names)))
        command = [tool, "generate", spec, "--module", "ShopAPI", "--config", self.sdk / "retriever.json"]

        costs = []
        for _ in range(GENERATION_ROUNDS):
            with tempfile.TemporaryDirectory() as output:
                costs.append(measure(*command, "--output", output, folder=self.root))
                code = "".join(file.read_text() for file in Path(output).rglob("*.swift"))
        return min(costs, key=lambda cost: cost.seconds), code

    @property
    def _products(self) -> Path:
        return self.root / ".build" / self.configuration

    def _build(self, *what: str) -> Cost:
        return measure("swift", "build", "-c", self.configuration, *what, folder=self.root)

    def _write_manifest(self, further_targets: str) -> None:
        (self.root / "Package.swift").write_text(MANIFEST % (json.dumps(str(self.retriever)), further_targets))
