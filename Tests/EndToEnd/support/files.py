"""Where things are, and edits to files."""

from pathlib import Path

from .expectations import expect_in

CHECKS: Path = Path(__file__).resolve().parents[1]
PROJECT: Path = CHECKS.parents[1]
SHARED: Path = PROJECT.parent / "shared"


def write(file: Path, text: str) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def replace_in(file: Path, old: str, new: str) -> None:
    expect_in(file.read_text(), old)
    file.write_text(file.read_text().replace(old, new))
