"""The commands that work on results."""

from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.output.streams import echo
from mcp_assay.run.settings import Selection, Settings


@click.command("show")
@click.argument("name")
@click.option(
    "--results",
    "path",
    type=click.Path(path_type=Path),
    default="reports",
    show_default=True,
    help="A result file, or its folder.",
)
@click.option("--sdk", help="Only this release, as the results label it.")
@click.option("--client", help="Only this client.")
@click.option("--server", help="Only this server.")
@click.option("--transport", help="Only this transport.")
@click.option("--revision", help="Only this revision.")
@click.option("--status", help="Only cases with this status.")
def show(name: str, path: Path, **wanted: str | None) -> None:
    """Print the steps and wire of a case from a result file.

    NAME is a scenario, SCENARIO[ROW], or a part of either. Failures come first.
    """
    from mcp_assay.output import stored

    echo(stored.show(path, name, wanted))


@click.command("report", cls=options.Reporting)
@click.argument("sources", metavar="FILE_OR_DIR...", nargs=-1, required=True, type=Path)
@click.option(
    "--expect",
    "expected",
    metavar="SDK",
    multiple=True,
    help="Exit with 2 unless there are results for this release, such as 2.2.0 or ts:latest.",
)
@options.adapter_option
@options.out_option
def report(sources: tuple[Path, ...], expected: tuple[str, ...], out: Path) -> None:
    """Merge result files or shards into one set of reports.

    A folder stands for every results.json at or below it. A missing, repeated or inconsistent
    shard is an error. The exit status is that of the merged results.
    """
    from mcp_assay.output.stored import merge_and_report

    raise SystemExit(merge_and_report(sources, expected, out).exit_status)


@click.command("compare", short_help="Show what changes from one release to another.")
@click.argument("sides", metavar="A B", nargs=2)
@options.paths_argument
@click.option(
    "--results",
    "matrix",
    type=click.Path(path_type=Path),
    help="Take the releases A and B from this result file or folder, and run nothing.",
)
@click.option("--all", "everything", is_flag=True, help="List every difference, ungrouped.")
@options.selection_options
@options.adapter_option
@options.with_option
@options.timeout_option
def compare(
    sides: tuple[str, str],
    paths: tuple[Path, ...],
    matrix: Path | None,
    everything: bool,
    selection: Selection,
    requirements: tuple[str, ...],
    timeout: float | None,
) -> None:
    """Show what changes from A to B, each an SDK spec or a result file.

    A spec is run on the scenarios in PATHS, or on the bundled suite. Exits with 1 if something
    broke or was lost, and with 2 if either side is incomplete.
    """
    from mcp_assay.analysis.compare import compare_releases
    from mcp_assay.analysis.sides import compare_sides, is_stored
    from mcp_assay.output.terminal import Terminal
    from mcp_assay.report.comparison import render
    from mcp_assay.results import store

    settings = Settings(selection=selection, requirements=requirements, timeout=timeout)
    if (matrix or all(map(is_stored, sides))) and (paths or settings != Settings()):
        raise click.UsageError("scenarios and options for a run go with an SDK spec")
    if selection.shard:
        raise click.UsageError("a shard holds different cases on each release; leave out --shard")
    if matrix:
        found = [compare_releases(store.read(matrix), *sides)]
    else:
        found = compare_sides(sides, paths, settings, Terminal(shows_failures=False))
    echo("\n\n".join(render(each, everything) for each in found))
    raise SystemExit(max(each.exit_status for each in found))
