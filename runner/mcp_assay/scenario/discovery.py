"""Finds scenario files and names them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mcp_assay import bundled
from mcp_assay.errors import AssayError
from mcp_assay.files.problems import Problem, did_you_mean, quote

_SUFFIXES = (".yaml", ".yml")
_NOT_SCENARIOS = frozenset(map(str, (bundled.REQUIREMENTS, bundled.MATRIX, bundled.KNOWN)))


def discover(paths: Sequence[Path], problems: list[Problem]) -> dict[str, Path]:
    """Each file once, by scenario name: in the order of `paths`, and sorted within a folder."""
    files: dict[str, Path] = {}
    seen: set[str] = set()
    for given in paths:
        for name, path, real in _below(given):
            if real not in seen and files.setdefault(name, path) != path:
                message = f"{files[name]} is also named {quote(name)}; rename one of them"
                problems.append(Problem(path, 1, 1, message + ", or give a folder above both"))
            seen.add(real)
    return files


def _below(given: Path) -> list[tuple[str, Path, str]]:
    real = os.path.realpath(given)
    try:
        if not given.exists():
            beside = given.parent.iterdir() if given.parent.is_dir() else ()
            hint = did_you_mean(given.name, (path.name for path in beside))
            raise AssayError(f"{given}: no such file or folder{hint}")
        if not given.is_dir():
            return [(given.stem, given, real)]
        found = list(_walk(given, real, "", set()))
    except OSError as error:
        raise AssayError(f"{error.filename}: {error.strerror}") from None
    if not found:
        raise AssayError(f"{given}: no scenario files (*.yaml or *.yml) in this folder")
    return found


def _walk(folder: Path, real: str, prefix: str, seen: set[str]) -> Iterator[tuple[str, Path, str]]:
    seen.add(real)
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        path = folder / entry.name
        target = os.path.realpath(path) if entry.is_symlink() else f"{real}/{entry.name}"
        if entry.name.startswith(("_", ".")) or target in _NOT_SCENARIOS or target in seen:
            continue
        if entry.is_dir():
            yield from _walk(path, target, f"{prefix}{entry.name}/", seen)
        # A broken link is kept, to be reported. A named pipe would block.
        elif path.suffix.lower() in _SUFFIXES and (entry.is_file() or not path.exists()):
            yield prefix + path.stem, path, target
