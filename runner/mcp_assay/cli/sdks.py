"""The commands that work on the releases of an SDK."""

import json
from functools import partial
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.run.settings import Selection, Settings
from mcp_assay.text import clean


@click.command("sdks", short_help="List the SDK releases of the matrix, or install them.")
@click.argument("specs", nargs=-1, metavar="[SPEC]...")
@click.option("--family", metavar="NAME", help="Only this SDK, such as python, typescript or go.")
@click.option("--ends", is_flag=True, help="Only the oldest and newest release of each major.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON list, for a CI matrix.")
@click.option("--install", is_flag=True, help="Install them now, so that runs need no registry.")
@options.adapter_option
def sdks(
    specs: tuple[str, ...], family: str | None, ends: bool, as_json: bool, install: bool
) -> None:
    """List the SDK releases of the matrix, one to a line, as --sdk takes them.

    Each SPEC is a value for --sdk; together they take the place of the matrix.
    """
    from mcp_assay.adapters.environments import install_each
    from mcp_assay.adapters.matrix import listed_releases

    if specs and (family or ends):
        raise click.UsageError("--family and --ends choose from the matrix, so they take no SPEC.")
    chosen = list(specs) or [release.label for release in listed_releases(family, ends)]
    for line in install_each(chosen) if install else ():
        click.echo(line, err=True)
    click.echo(json.dumps(chosen) if as_json else "\n".join(chosen))


@click.command("bisect", short_help="Find the release at which a verdict changes.")
@options.paths_argument
@click.option("--from", "first", metavar="RELEASE", help="Start here, such as 2.0.0 or ts:1.20.2.")
@click.option("--to", "last", metavar="RELEASE", help="End here.")
@click.option(
    "--family",
    metavar="NAME",
    help="The SDK. Default: that of --from and --to, or python.",
)
@click.option("--every", is_flag=True, help="Try every release, to see a change that was undone.")
@options.selection_options
@options.adapter_option
@options.with_option
@options.timeout_option
def bisect_releases(
    paths: tuple[Path, ...],
    first: str | None,
    last: str | None,
    family: str | None,
    every: bool,
    selection: Selection,
    requirements: tuple[str, ...],
    timeout: float | None,
) -> None:
    """Find the first release at which a scenario's verdict changes, and the later ones.

    Name the scenario by PATH, or by -k in the bundled suite. Known deviations are not applied.
    Exits with 0 if there is a change, and with 1 if there is none.
    """
    from mcp_assay.analysis.bisect import bisect, releases_between

    if not (paths or selection.keyword):
        raise click.UsageError("name a scenario, by PATH or with -k")
    if selection.shard:
        raise click.UsageError("a search cannot be split with --shard")
    releases = releases_between(first, last, family)
    settings = Settings(selection=selection, requirements=requirements, timeout=timeout)
    progress = partial(click.echo, err=True)
    search = bisect(options.load_scenarios(paths), settings, releases, every, progress)
    for line in search.summary():
        click.echo(clean(line))
    raise SystemExit(search.exit_status())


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
def propose(
    sources: tuple[Path, ...], known_paths: tuple[Path, ...], write: bool, prune: bool
) -> None:
    """Propose known deviations for the failures in result files, folded into release ranges.

    Prints a file for `run --known`, with an empty reason to fill in for each new deviation. A
    folder stands for every results.json at or below it.
    """
    from mcp_assay.known.propose import propose_from

    if (write or prune) and not known_paths:
        raise click.UsageError("--write and --prune need --known.")
    text, notes = propose_from(sources, known_paths, write, prune)
    click.echo(text, nl=False)
    for note in notes:
        click.echo(clean(note), err=True)


@click.group("adapter")
def adapter() -> None:
    """Work on the adapter of an SDK."""


@adapter.command("test")
@click.argument(
    "folder", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR"
)
@click.option(
    "--sdk",
    metavar="SPEC",
    help="The release, as for `run`; the prefix is optional. Default: the newest that DIR lists.",
)
@options.timeout_option
def adapter_test(folder: Path, sdk: str | None, timeout: float | None) -> None:
    """Say what the adapter in DIR gets wrong."""
    from mcp_assay.selftest import check_adapter

    raise SystemExit(check_adapter(folder, sdk, timeout, click.echo))
