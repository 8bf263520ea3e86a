"""`mcp-assay propose`."""

from pathlib import Path

import click

from mcp_assay.cli import options


@click.command("propose", short_help="Propose known deviations for the failures in results.")
@click.argument("sources", metavar="RESULTS...", nargs=-1, required=True, type=Path)
@click.option(
    "--known",
    "known_paths",
    multiple=True,
    metavar="FILE_OR_DIR",
    type=Path,
    help="Existing deviations to bring up to date, keeping their reasons. Repeatable.",
)
@click.option(
    "--write", is_flag=True, help="Rewrite the --known files, and print only what lacks a reason."
)
@click.option(
    "--prune", is_flag=True, help="Take the results as complete: drop all that they do not show."
)
@options.adapter_option
def command(
    sources: tuple[Path, ...], known_paths: tuple[Path, ...], write: bool, prune: bool
) -> None:
    """Propose known deviations for the failures in result files, folded into release ranges.

    Prints a file for `run --known`, with an empty reason to fill in for each new deviation. A
    folder stands for every results.json at or below it.
    """
    from mcp_assay.known.propose import propose_from
    from mcp_assay.text import clean

    if (write or prune) and not known_paths:
        raise click.UsageError("--write and --prune need --known.")
    text, notes = propose_from(sources, known_paths, write, prune)
    click.echo(text, nl=False)
    for note in notes:
        click.echo(clean(note), err=True)
