"""`mcp-assay report`."""

import re
from collections.abc import Iterator
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.cli.reporting import Reporting
from mcp_assay.errors import AssayError
from mcp_assay.report.folder import has_set_aside


@click.command("report", cls=Reporting)
@click.argument("sources", metavar="FILE_OR_DIR...", nargs=-1, required=True, type=Path)
@click.option(
    "--expect",
    "expected",
    metavar="SDK",
    multiple=True,
    help="Exit with 2 unless there are results for this release, such as 2.2.0 or ts:latest.",
)
@options.out_option
def command(sources: tuple[Path, ...], expected: tuple[str, ...], out: Path) -> None:
    """Merge result files or shards into one set of reports.

    A folder stands for every results.json at or below it. A missing, repeated or inconsistent
    shard is an error. The exit status is that of the merged results.
    """
    from msgspec.structs import replace

    from mcp_assay.adapters.expected import missing
    from mcp_assay.report.output import write_reports
    from mcp_assay.report.terminal import print_summary
    from mcp_assay.results import store
    from mcp_assay.results.model import Release
    from mcp_assay.results.store import merge

    paths = [
        path
        for source in sources
        for path in (_files_below(source, store.FILE_NAME, out) if source.is_dir() else [source])
    ]
    if not paths:
        wanted = f", so none for {', '.join(expected)}" if expected else ""
        raise AssayError(f"{sources[0]}: no {store.FILE_NAME} at or below it{wanted}")
    results = merge([(path, store.read(path)) for path in paths])
    labels = [release.sdk for release in results.releases]
    absent = dict.fromkeys(missing(expected, labels), "no results for it were found")
    for job in (job for source in sources for job in _idle_jobs(source, paths, out)):
        absent[f"{job}/"] = f"the folder has no {store.FILE_NAME}"
    gaps = [Release(sdk=label, problem=problem) for label, problem in absent.items()]
    results = replace(results, releases=results.releases + gaps)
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
    return sorted(found, key=_numbers_by_value)


def _idle_jobs(source: Path, found: list[Path], out: Path) -> Iterator[Path]:
    """The folders of jobs that wrote no results: empty, or with only the reports set aside."""
    filled = {parent for path in found for parent in path.parents}
    if source.is_dir() and source not in filled:
        yield source
    elif source.is_dir():
        for job in sorted(source.rglob("*/")):
            is_empty = job.parent == source and job.is_dir() and not any(job.glob("*"))
            is_idle = job not in filled and (is_empty or has_set_aside(job))
            if is_idle and not out.resolve().is_relative_to(job.resolve()):
                yield job


def _numbers_by_value(path: Path) -> str:
    """A sort key that puts 1.9.0 before 1.10.0."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), str(path))
