"""`mcp-assay propose`."""

from pathlib import Path

import click


@click.command("propose", short_help="Propose known deviations for the failures in results.")
@click.argument("sources", metavar="RESULTS...", nargs=-1, required=True, type=Path)
@click.option(
    "--known",
    "known_paths",
    multiple=True,
    metavar="FILE_OR_DIR",
    type=Path,
    help="Existing deviations, to fold anew with their reasons. Repeatable.",
)
@click.option(
    "--write", is_flag=True, help="Rewrite the --known files, and print only what lacks a reason."
)
@click.option(
    "--prune", is_flag=True, help="Take the results as complete: drop all that they do not show."
)
def command(
    sources: tuple[Path, ...], known_paths: tuple[Path, ...], write: bool, prune: bool
) -> None:
    """Propose known deviations for the failures in result files, folded into release ranges.

    Prints a file for `run --known`, with an empty reason to fill in for each new deviation. A
    folder stands for every results.json at or below it.
    """
    from mcp_assay import bundled
    from mcp_assay.errors import AssayError
    from mcp_assay.known.evidence import Evidence
    from mcp_assay.known.format import files_in, read_entries
    from mcp_assay.known.upkeep import propose
    from mcp_assay.known.writing import by_cause, render, rewrite
    from mcp_assay.results import store
    from mcp_assay.text import clean

    if (write or prune) and not known_paths:
        raise click.UsageError("--write and --prune need --known.")
    files = files_in(known_paths)
    existing = read_entries(files)
    # Where a folder has no result file, reading it says so.
    paths = [path for at in sources for path in sorted(at.rglob(store.FILE_NAME)) or [at]]
    is_bundled = any(file.resolve().parent == bundled.KNOWN for file in files)
    evidence = Evidence(map(store.read, paths), by_suite_path=is_bundled)
    if prune and evidence.gaps:
        raise AssayError(clean(f"--prune needs complete results, but {evidence.gaps[0]}"))

    proposal = propose(evidence, existing if known_paths else None, prune)
    notes = list(proposal.notes)
    for file in files if write else ():
        old, new = (
            [entry for entry in entries if entry.cause.file == str(file)]
            for entries in (existing, proposal.entries)
        )
        if rewrite(file, old, new):
            notes.append(f"rewrote {file}")
    shown = [entry for entry in proposal.entries if not (write and entry.cause.reason)]
    deviations = by_cause(shown, existing)
    if deviations or not write:
        click.echo(render(deviations, evidence.examples()), nl=False)
    blank = sum(not entries[0].cause.reason for entries in deviations)
    for note in [*notes, f"new deviations that need a reason: {blank}"]:
        click.echo(clean(note), err=True)
