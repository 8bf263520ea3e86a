"""`mcp-assay check`: list the server's tools, generate the checks, then run or save them."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from mcp_assay.check import scenarios
from mcp_assay.check.generate import generate, on_successes, on_uncalled, save
from mcp_assay.check.inventory import ListingFailed, take
from mcp_assay.loading.load import from_data
from mcp_assay.output.runs import run_and_report
from mcp_assay.own_server.config import OwnServer
from mcp_assay.results.model import Results
from mcp_assay.run.settings import Selection, Settings


def run_checks(server: OwnServer, calls: Collection[str], settings: Settings, out: Path) -> Results:
    try:
        inventory = take(server, _for_listing(settings))
    except ListingFailed:
        # That is a finding, so it is run again as a scenario, which gives it a report.
        listing = from_data("listing/pages", scenarios.pages())
        note = "Without a listing, no other check could be made."
        results = run_and_report(listing, _for_listing(settings), out, notes=lambda _: [note])
        if not results.exit_status:
            raise
        return results
    checks = generate(inventory, server, calls)

    def notes(results: Results) -> list[str]:
        return [*inventory.notes, *on_uncalled(checks), *on_successes(checks, results)]

    return run_and_report(checks.scenarios(), settings, out, None, inventory.incidents, notes)


def save_checks(
    server: OwnServer, calls: Collection[str], settings: Settings, folder: Path
) -> list[str]:
    """Returns the lines to print."""
    inventory = take(server, _for_listing(settings))
    checks = generate(inventory, server, calls)
    count = len(checks.scenarios())
    save(checks.documents, folder, inventory.tools, server.secrets)
    return [
        f"Wrote {count} checks, in {len(checks.documents)} files, to {folder}.",
        *on_uncalled(checks),
        *inventory.notes,
        *(f"The server failed {each.when}." for each in inventory.incidents),
    ]


def _for_listing(settings: Settings) -> Settings:
    """Options such as `-k` choose among the checks, and must not leave out the listing."""
    return replace(settings, selection=Selection(revisions=settings.selection.revisions))
