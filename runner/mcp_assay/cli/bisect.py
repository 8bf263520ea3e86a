"""`mcp-assay bisect`."""

from functools import partial
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.run.settings import Selection, Settings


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
def command(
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
    from mcp_assay.text import clean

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
