"""`mcp-assay report`."""

import re
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.errors import AssayError


@click.command("report")
@click.argument("sources", metavar="FILE_OR_DIR...", nargs=-1, required=True, type=Path)
@options.out_option
def command(sources: tuple[Path, ...], out: Path) -> None:
    """Merge result files or shards into one set of reports.

    A folder stands for every results.json at or below it. A missing, repeated or inconsistent
    shard is an error. The exit status is that of the merged results.
    """
    from mcp_assay.report.output import write_reports
    from mcp_assay.report.terminal import print_summary
    from mcp_assay.results import store
    from mcp_assay.results.merge import merge

    paths = [
        path
        for source in sources
        for path in (_files_below(source, store.FILE_NAME, out) if source.is_dir() else [source])
    ]
    results = merge([(path, store.read(path)) for path in paths])
    if not results.cases and not results.exit_status:
        raise AssayError("the results hold no cases")
    write_reports(results, out)
    print_summary(results)
    raise SystemExit(results.exit_status)


def _files_below(folder: Path, name: str, out: Path) -> list[Path]:
    # An earlier merge into a subfolder is not one of the inputs.
    found = [
        path
        for path in folder.rglob(name)
        if path.parent == folder or path.parent.resolve() != out.resolve()
    ]
    if not found:
        raise AssayError(f"{folder}: no {name} at or below it")
    return sorted(found, key=_numbers_by_value)


def _numbers_by_value(path: Path) -> str:
    """A sort key that puts 1.9.0 before 1.10.0."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path))
