"""Paths as they appear in reports."""

from functools import cache
from pathlib import Path


def shown(path: Path) -> str:
    """Relative to the working folder if it lies below that, so that it can be opened as printed."""
    return str(_shown_folder(path.parent, Path.cwd()) / path.name)


@cache
def _shown_folder(folder: Path, here: Path) -> Path:
    return folder.relative_to(here) if folder.is_relative_to(here) else folder
