"""The files in the folder that `--out` names.

While a command runs, the earlier reports are set aside under hidden names. They can then neither
pass for its own, nor be destroyed by a mistake. This imports little, since it comes first of all.
"""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mcp_assay.errors import AssayError

# Results come first: the others can be made from them.
NAMES = ("results.json", "junit.xml", "summary.md", "index.html")
_OUR_MARK = re.compile(rb'<!-- Written by mcp-assay -->|"format": ?\d+,\s*"assay":')
_MARK_WITHIN = 200


def check_destination(out: Path) -> None:
    """Refuse a folder that cannot be written, or where a report would replace another's file."""
    with _named_errors(out):
        if foreign := [str(out / name) for name in NAMES if _is_foreign(out / name)]:
            raise AssayError(
                f"will not replace {', '.join(foreign)}, which mcp-assay did not write; "
                "choose another folder with --out"
            )
        out.mkdir(parents=True, exist_ok=True)
        for folder in {report.parent for report, _ in _places(out)}:
            with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
                probe.write(b"\n")  # A full disk still takes an empty file.


def set_aside(out: Path, names: tuple[str, ...] = NAMES) -> list[tuple[Path, Path]]:
    """Returns each report that was moved, with where it went."""
    # Where one is aside already, the report in view only says why the last command failed.
    moves = [(r, aside) for r, aside in _places(out, names) if r.is_file() and not aside.exists()]
    with _named_errors(out):
        for report, aside in moves:
            report.replace(aside)
    return moves


def put_back(moves: list[tuple[Path, Path]]) -> None:
    for report, aside in moves:
        if aside.exists():
            aside.replace(report)


def drop_set_aside(out: Path) -> None:
    """The new reports take over the permissions of the old."""
    with _named_errors(out):
        for report, aside in _places(out):
            if aside.exists():
                report.chmod(aside.stat().st_mode)
                aside.unlink()


def has_set_aside(out: Path) -> bool:
    return any(aside.exists() for _, aside in _places(out))


def _places(out: Path, names: tuple[str, ...] = NAMES) -> list[tuple[Path, Path]]:
    # A report may be a link to a file elsewhere, and must stay one.
    reports = (Path(os.path.realpath(out / name)) for name in names)
    return [(report, report.with_name(f".{report.name}.previous")) for report in reports]


def _is_foreign(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(_MARK_WITHIN)
    except FileNotFoundError:
        return False
    return bool(start) and not _OUR_MARK.search(start)


@contextmanager
def _named_errors(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise AssayError(f"cannot write reports to {out}: {error.strerror}") from None
