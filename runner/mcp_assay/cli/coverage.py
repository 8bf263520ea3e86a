"""`mcp-assay coverage`."""

from pathlib import Path

import click

from mcp_assay.cli import options


@click.command("coverage")
@options.paths_argument
@click.option(
    "--results",
    type=click.Path(path_type=Path),
    help="A result file or its folder: also show which rules never ran on each release.",
)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Also list the covered rules with their scenarios, and the may and descriptive rules.",
)
def command(paths: tuple[Path, ...], results: Path | None, everything: bool) -> None:
    """Show which rules of the specification the scenarios cover.

    No PATH means the bundled suite.
    """
    from mcp_assay.analysis import coverage
    from mcp_assay.report.coverage import render
    from mcp_assay.report.printing import echo
    from mcp_assay.results import store
    from mcp_assay.scenario.requirements import catalogue

    stored = store.read(results) if results else None
    measured = coverage.measure(catalogue(), options.load_scenarios(paths))
    echo(render(measured, stored, everything))
