"""The folder that `--out` names."""

import re
from pathlib import Path

from mcp_assay.errors import AssayError
from mcp_assay.files.writing import write_atomically
from mcp_assay.report import html, junit, markdown
from mcp_assay.results import store
from mcp_assay.results.model import Results

# Results come first: the others can be made from them.
_REPORTS = {
    store.FILE_NAME: store.encode_in_pieces,
    "junit.xml": junit.render,
    "summary.md": markdown.render,
    "index.html": html.render,
}
_OUR_MARK = re.compile(rb'<!-- Written by mcp-assay -->|"format": ?\d+,\s*"assay":')
_MARK_WITHIN = 200


def check_destination(out: Path) -> None:
    """Refuse a folder where a report would replace someone else's file. Call it before a run."""
    try:
        foreign = [str(out / name) for name in _REPORTS if _is_foreign(out / name)]
    except OSError as error:
        raise AssayError(f"cannot write reports to {out}: {error.strerror}") from None
    if foreign:
        raise AssayError(
            f"will not replace {', '.join(foreign)}, which mcp-assay did not write; "
            "choose another folder with --out"
        )


def write_reports(results: Results, out: Path) -> None:
    check_destination(out)
    for name, render in _REPORTS.items():
        write_atomically(out / name, render(results))


def _is_foreign(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            start = file.read(_MARK_WITHIN)
    except FileNotFoundError:
        return False
    return bool(start) and not _OUR_MARK.search(start)
