"""Paths as they appear in reports."""

from functools import cache
from pathlib import Path


@cache
def shown(path: Path) -> str:
    """Relative to the working folder if it lies below that, so that it can be opened as printed."""
    whole, here = path.absolute(), Path.cwd()
    return str(whole.relative_to(here) if whole.is_relative_to(here) else path)
