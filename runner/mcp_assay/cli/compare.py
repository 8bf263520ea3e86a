"""`mcp-assay compare`."""

from pathlib import Path

import click


@click.command("compare")
@click.argument("before", metavar="A")
@click.argument("after", metavar="B")
@click.option(
    "--results",
    "matrix",
    type=click.Path(path_type=Path),
    help="Take the releases A and B from this result file or folder, and run nothing.",
)
@click.option("--all", "everything", is_flag=True, help="List every difference, ungrouped.")
def command(before: str, after: str, matrix: Path | None, everything: bool) -> None:
    """Show what changes from A to B, each an SDK spec or a result file.

    Exits with 1 if something broke, and with 2 if either side is incomplete.
    """
    from mcp_assay.report import comparison, comparison_text
    from mcp_assay.report.terminal import echo
    from mcp_assay.results import store

    if matrix:
        results = store.read(matrix)
        found = [comparison.compare(*(comparison.side(results, each) for each in (before, after)))]
    else:
        found = comparison.compare_runs(store.read(Path(before)), store.read(Path(after)))
    echo("\n\n".join(comparison_text.render(each, everything) for each in found))
    raise SystemExit(max(each.exit_status for each in found))
