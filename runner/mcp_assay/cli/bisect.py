"""`mcp-assay bisect`."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mcp_assay.adapters.model import FAMILIES
from mcp_assay.cli import options
from mcp_assay.errors import AssayError
from mcp_assay.run.settings import Selection, Settings

if TYPE_CHECKING:
    from mcp_assay.adapters.matrix import SdkRelease
    from mcp_assay.analysis.bisect import Search, Verdicts


@click.command("bisect", short_help="Find the release at which a verdict changes.")
@options.paths_argument
@click.option("--from", "first", metavar="RELEASE", help="Start here, such as 2.0.0 or ts:1.20.2.")
@click.option("--to", "last", metavar="RELEASE", help="End here.")
@click.option(
    "--family",
    type=click.Choice(FAMILIES),
    help="The SDK. Default: that of --from and --to, or python.",
)
@click.option("--every", is_flag=True, help="Try every release, to see a change that was undone.")
@options.selection_options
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
    from mcp_assay.analysis.bisect import Search, check_runnable, verdicts_on
    from mcp_assay.text import clean

    if not (paths or selection.keyword):
        raise click.UsageError("name a scenario, by PATH or with -k")
    if selection.shard:
        raise click.UsageError("a search cannot be split with --shard")
    search = Search(_releases(first, last, family))
    scenarios = options.load_scenarios(paths)
    settings = Settings(selection=selection, requirements=requirements, timeout=timeout)
    check_runnable(scenarios, settings, search.releases[0])

    def attempt(release: "SdkRelease") -> "Verdicts":
        verdicts = verdicts_on(scenarios, settings, release)
        failed = sum(case.status == "failed" for case in verdicts.values())
        click.echo(f"{release.label:10} {len(verdicts) - failed} passed, {failed} failed", err=True)
        return verdicts

    try:
        search.carry_out(attempt, every)
    except KeyboardInterrupt:
        raise AssayError("interrupted") from None
    for line in (*_findings(search), *_limits(search)):
        click.echo(clean(line))
    if not search.changes():
        if sum(map(bool, search.tried.values())) < 2:
            raise AssayError("fewer than two releases gave a verdict")
        raise SystemExit(2 if search.broken else 1)


def _releases(first: str | None, last: str | None, family: str | None) -> "list[SdkRelease]":
    from mcp_assay.adapters.matrix import families, parse_release

    ends = {text: parse_release(text) for text in (first, last) if text is not None}
    for text, release in ends.items():
        if release is None or len(release.version.release) != 3:
            raise click.UsageError(f"{text!r} is not a release, such as 2.0.0 or ts:1.20.2")
    named = {release.family for release in ends.values() if release} | ({family} - {None})
    if len(named) > 1:
        raise click.UsageError("--from, --to and --family must be of one SDK")
    listed = families()[next(iter(named), None) or "python"].releases
    low, high = ends.get(first or "") or listed[0], ends.get(last or "") or listed[-1]
    if low >= high:
        raise click.UsageError(f"{low.label} is not older than {high.label}")
    return [low, *(each for each in listed if low < each < high), high]


def _findings(search: "Search") -> Iterator[str]:
    changes = search.changes()
    yield ""
    yield f"First change: {changes[0].after.label}" if changes else "No change was found."
    changes.sort(key=lambda change: (change.after, change.before))
    for (before, after), own in groupby(changes, lambda change: (change.before, change.after)):
        yield ""
        yield f"{before.label} -> {after.label}" + " (another major)" * (before.line != after.line)
        for change in own:
            was, now = change.was, change.now
            revision = " -> ".join(dict.fromkeys([was.revision, now.revision]))
            yield (
                f"  now {now.status}  {now.name}  "
                f"{now.client} -> {now.server}  {now.transport}  {revision}"
            )
            if failure := now.failure or was.failure:
                yield f"    {'got' if now.failure else 'was'}  {failure.got}"


def _limits(search: "Search") -> Iterator[str]:
    yield ""
    yield f"Tried: {' '.join(release.label for release in sorted(search.tried)) or 'none'}"
    if untried := search.untried():
        yield f"Not tried: {' '.join(release.label for release in untried)}"
        yield "  Each lies between two that agree. --every would show a change that was undone."
    for release, reason in sorted(search.broken.items()):
        yield f"Could not try {release.label}: {' '.join(reason.split())}"
