"""Finds scenario files and names them."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from mcp_assay.errors import AssayError
from mcp_assay.files.problems import FileProblems, Problem, did_you_mean, quote
from mcp_assay.files.reading import Document, read_yaml
from mcp_assay.scenario.other_files import is_other, is_other_unreadable

_SUFFIXES = (".yaml", ".yml", ".json")


def discover(paths: Sequence[Path], problems: list[Problem]) -> Iterator[tuple[str, Document]]:
    """Each file once, with its name: in the order of `paths`, and sorted within a folder."""
    files: dict[str, Path] = {}
    seen: set[str] = set()
    for given, found in [(given, _below(given)) for given in paths]:
        for name, path, real in found:
            if real in seen or not (read := _read(path, is_named=path == given)):
                continue
            seen.add(real)
            if files.setdefault(name, path) != path:
                message = f"{files[name]} is also named {quote(name)}; rename one of them"
                problems.append(Problem(path, 1, 1, message + ", or give a folder above both"))
            elif isinstance(read, FileProblems):
                problems += read.problems
            else:
                yield name, read
        if seen.isdisjoint(real for _, _, real in found):
            raise AssayError(f"{given}: no scenario files (*.yaml, *.yml or *.json) in this folder")


def _read(path: Path, is_named: bool) -> Document | FileProblems | None:
    """None for a file of another kind, unless the user named it as a scenario."""
    try:
        document = read_yaml(path)
    except FileProblems as error:
        return error if is_named or not is_other_unreadable(path) else None
    return document if is_named or not is_other(path, document.value) else None


def _below(given: Path) -> list[tuple[str, Path, str]]:
    real = os.path.realpath(given)
    try:
        if not given.exists():
            beside = given.parent.iterdir() if given.parent.is_dir() else ()
            hint = did_you_mean(given.name, (path.name for path in beside))
            raise AssayError(f"{given}: no such file or folder{hint}")
        if not given.is_dir():
            return [(given.stem, given, real)]
        return list(_walk(given, real, "", set()))
    except OSError as error:
        raise AssayError(f"{error.filename}: {error.strerror}") from None


def _walk(folder: Path, real: str, prefix: str, seen: set[str]) -> Iterator[tuple[str, Path, str]]:
    seen.add(real)
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        path = folder / entry.name
        target = os.path.realpath(path) if entry.is_symlink() else f"{real}/{entry.name}"
        if entry.name.startswith(("_", ".")) or target in seen:
            continue
        if entry.is_dir():
            yield from _walk(path, target, f"{prefix}{entry.name}/", seen)
        # A broken link is kept, to be reported. A named pipe would block.
        elif path.suffix.lower() in _SUFFIXES and (entry.is_file() or not path.exists()):
            yield prefix + path.stem, path, target
