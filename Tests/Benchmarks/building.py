"""The cost of building an app with this checkout in the latest edition, beside that with the released commit."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import made_specs
from app import App
from costs import Cost

PROJECT: Path = Path(__file__).resolve().parents[2]
DEBUG_ROWS: list[str] = ["petstore", "generate", "scale", "enums", "oxide", "paypal"]
ROWS: list[str] = [*DEBUG_ROWS, "release"]
LARGE_ROWS: list[str] = ["stripe", "kubernetes"]


def print_header(*titles: str) -> None:
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|", flush=True)


def print_row(work: str, released: float, current: float, unit: str, target: float | None, memory: str = "") -> None:
    """`target` is the most that the checkout may take, as a share of what the release takes."""
    ratio = current / released
    verdict = ["none", ""]
    if target:
        verdict = [f"at most {target:.2f}", "met" if ratio <= target else "missed"]
    cells = [work, f"{released:.3g} {unit}", f"{current:.3g} {unit}", memory, f"{ratio:.2f}", *verdict]
    print(f"| {' | '.join(cells)} |", flush=True)


def print_costs(work: str, costs: list[Cost], target: float | None = None) -> None:
    released, current = costs
    print_row(work, released.seconds, current.seconds, "s", target, memory=f"{current.gigabytes:.2f} GB")


class Comparison:
    """The same app twice. They take turns at each piece of work, so that the machine's drift favours neither."""

    def __init__(self, folder: Path, release: Path, configuration: str) -> None:
        self.apps: list[App] = [
            App(folder / f"released-{configuration}" / "App", release, {}, configuration),
            App(folder / f"current-{configuration}" / "App", PROJECT, {"edition": 2}, configuration),
        ]

    def measure(self, work: Callable[[App], Cost]) -> list[Cost]:
        return [work(app) for app in self.apps]

    def build(self, spec: Path) -> list[Cost]:
        return self.measure(lambda app: app.build(spec))

    def generate(self, spec: Path) -> list[Cost]:
        return self.measure(lambda app: app.generate(spec)[0])

    def print_growth(self, work: str, growth: Callable[[App], float], most: float) -> None:
        released, current = map(growth, self.apps)
        verdict = "met" if current <= most else "missed"
        print(f"| {work} | {released:.1f} × | {current:.1f} × | | | at most {most} × | {verdict} |", flush=True)


def growth_with_copies(app: App, spec: Path) -> float:
    small, large = (app.generate(made_specs.multiplied(spec, copies, app.root / "spec.json")) for copies in [1, 10])
    return large[0].seconds / small[0].seconds


def seconds_for_enums(app: App, count: int) -> float:
    values = [f"code{number}" for number in range(count)]
    cost, code = app.generate(made_specs.intersected_enums(values, app.root / "spec.json"))
    if set(re.findall(r"case (code\d+)", code)) != set(values):
        sys.exit(f"error: the enum of {count} values has other cases")
    return cost.seconds


def print_generation_rows(rows: list[str], apps: Comparison, specs: Path) -> None:
    if "generate" in rows:
        for name in ["oxide.json", "discord.json", "stripe.yaml", "kubernetes.json"]:
            print_costs(f"generate from {name}", apps.generate(specs / name))
    if "scale" in rows:
        work = "generate from ten copies of Oxide, against one"
        apps.print_growth(work, lambda app: growth_with_copies(app, specs / "oxide.json"), most=12)
    if "enums" in rows:
        work = "generate an `allOf` of two enums, 3,000 values against 300"
        apps.print_growth(work, lambda app: seconds_for_enums(app, 3000) / seconds_for_enums(app, 300), most=12)


def print_debug_rows(rows: list[str], apps: Comparison, specs: Path) -> None:
    # Every later row needs the tool and the libraries that these build.
    print_costs("first debug build, petstore, tool included", apps.build(specs / "petstore.json"), target=0.85)
    print_costs("rebuild it after adding a field", apps.measure(lambda app: app.add_field("NewPet")))
    print_costs("first build of its mocks, `RetrieverTesting` included", apps.measure(App.build_mocks))

    print_generation_rows(rows, apps, specs)
    if "oxide" in rows:
        print_costs("generate and compile Oxide, debug", apps.build(specs / "oxide.json"), target=0.68)
        print_costs("rebuild it after adding a field", apps.measure(lambda app: app.add_field("Instance")), target=0.7)
        print_costs("generate and compile its mocks", apps.measure(App.build_mocks))
    if "paypal" in rows:
        costs = apps.measure(lambda app: app.build(specs / "paypal-orders.json") + app.build_mocks())
        print_costs("generate and compile PayPal's SDK and mocks", costs, target=0.5)
    for name, file in {"stripe": "stripe.yaml", "kubernetes": "kubernetes.json"}.items():
        if name in rows:
            print_costs(f"generate and compile {name.title()}, debug", apps.build(specs / file))


def print_release_rows(apps: Comparison, specs: Path) -> None:
    print_costs("first release build, petstore, tool included", apps.build(specs / "petstore.json"), target=0.71)
    petstore_sizes = [app.stripped_megabytes() for app in apps.apps]

    print_costs("generate and compile Oxide, release", apps.build(specs / "oxide.json"), target=0.72)
    released, current = (app.stripped_megabytes() - size for app, size in zip(apps.apps, petstore_sizes, strict=True))
    print_row("the stripped program with petstore's SDK", *petstore_sizes, "MB", target=None)
    print_row("what Oxide's SDK adds to it", released, current, "MB", target=0.66)


def unpack_release(folder: Path) -> Path:
    commit = (PROJECT / ".ci" / "released-commit").read_text().strip()
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "--output", archive, commit], cwd=PROJECT, check=True)
    shutil.unpack_archive(archive, folder / "Retriever")
    return folder / "Retriever"


def print_table(rows: list[str], specs: Path) -> None:
    print_header("Building", "Released", "Now", "Largest process", "Ratio", "Target", "Result")
    with tempfile.TemporaryDirectory(prefix="retriever-benchmark-") as name:
        folder = Path(name)
        release = unpack_release(folder)
        if set(rows) & {*DEBUG_ROWS, *LARGE_ROWS}:
            print_debug_rows(rows, Comparison(folder, release, "debug"), specs)
        if "release" in rows:
            print_release_rows(Comparison(folder, release, "release"), specs)
