"""Writes every report of a run."""

from pathlib import Path

from mcp_assay import interrupts
from mcp_assay.files.write import write_atomically
from mcp_assay.report import folder, html, junit, markdown
from mcp_assay.results import store
from mcp_assay.results.model import Results

_RENDERERS = (store.encode_in_pieces, junit.render, markdown.render, html.render)
_REPORTS = dict(zip(folder.NAMES, _RENDERERS, strict=True))


def write_reports(results: Results, out: Path, names: tuple[str, ...] = folder.NAMES) -> None:
    """The earlier reports stay set aside if these only say why nothing was tested."""
    interrupts.hold()
    folder.check_destination(out)
    for name in names:
        write_atomically(out / name, _REPORTS[name](results))
    if results.cases or not results.exit_status:
        folder.drop_set_aside(out)
