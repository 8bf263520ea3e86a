"""`mcp-assay check`"""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from mcp_assay.cli import options
from mcp_assay.cli.own_server import own_server_options
from mcp_assay.cli.reporting import Reporting
from mcp_assay.cli.run import play_and_report
from mcp_assay.run.settings import Selection, Settings


@click.command("check", cls=Reporting)
@own_server_options
@click.option(
    "--call",
    "allowed",
    metavar="NAME|read-only",
    multiple=True,
    help="Allow calls to this tool, or to all with readOnlyHint. Default: to none.",
)
@click.option(
    "--write",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Save the checks as scenario files, in place of playing them.",
)
@click.option("--no-reuse", is_flag=True, help="Connect afresh for each check (slow).")
@options.sdk_option
@options.selection_options
@options.out_option
@options.settings_options
def command(
    allowed: tuple[str, ...], write: Path | None, no_reuse: bool, settings: Settings, out: Path
) -> None:
    """Check your own server, with no scenario to write."""
    from mcp_assay.check.generate import generate, on_successes, on_uncalled, save
    from mcp_assay.check.inventory import NoListing, take

    server = settings.own_server
    if server is None:
        raise click.UsageError("name the server with --command or --url")
    if len(settings.sdks) > 1:
        raise click.UsageError("check takes one --sdk, since each release may list other schemas")
    settings = replace(settings, reuse=not no_reuse)
    listing = Selection(revisions=settings.selection.revisions)
    if len(listing.revisions) > 1 or settings.selection.full:
        raise click.UsageError("check makes each call once, so it takes one --revision at a time")
    try:
        inventory = take(server, replace(settings, selection=listing))
    except NoListing:
        if not write:
            _report_listing(replace(settings, selection=listing), out)
        raise
    checks = generate(inventory, server, allowed)
    scenarios = checks.scenarios()
    if write:
        save(checks.documents, write, inventory.tools, server.secrets)
        _say(
            [
                f"Wrote {len(scenarios)} checks, in {len(checks.documents)} files, to {write}.",
                *on_uncalled(checks),
                *inventory.notes,
                *(f"The server failed {each.when}." for each in inventory.incidents),
            ]
        )
        return
    rerun = (*settings.rerun, *options.repeated("--call", allowed), *["--no-reuse"] * no_reuse)
    results = play_and_report(
        scenarios,
        replace(settings, rerun=rerun),
        out,
        incidents=inventory.incidents,
        notes=lambda results: [
            *inventory.notes,
            *on_uncalled(checks),
            *on_successes(checks, results),
        ],
    )
    sys.exit(results.exit_status)


def _report_listing(settings: Settings, out: Path) -> None:
    """A listing that fails is a finding, which deserves a report. Returns if it works this time."""
    from mcp_assay.check.scenarios import pages
    from mcp_assay.loading.load import from_data

    scenarios = from_data("listing/pages", pages())
    note = "Without a listing, no other check could be made."
    if status := play_and_report(scenarios, settings, out, notes=lambda _: [note]).exit_status:
        sys.exit(status)


def _say(lines: Iterable[str]) -> None:
    from mcp_assay.report.printing import echo
    from mcp_assay.text import clean

    for line in lines:
        echo(clean(line))
