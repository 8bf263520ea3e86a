"""`mcp-assay run`"""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mcp_assay import interrupts
from mcp_assay.cli import options
from mcp_assay.cli.own_server import own_server_options
from mcp_assay.cli.reporting import Reporting
from mcp_assay.run.settings import Settings

if TYPE_CHECKING:
    from mcp_assay.results.model import Results
    from mcp_assay.run.connections import Incident
    from mcp_assay.run.launch import Launch
    from mcp_assay.scenario.model import Scenario


run_options = options.bundle(
    options.paths_argument,
    options.sdk_option,
    click.option("--client-sdk", metavar="SPEC", help="This SDK's client against --sdk's servers."),
    options.selection_options,
    own_server_options,
    click.option("--reuse", is_flag=True, help="Share one connection to your own server."),
    options.settings_options,
)


@click.command("run", cls=Reporting)
@click.option("-x", "--fail-fast", is_flag=True, help="Stop at the first failure.")
@click.option(
    "--json-schema-tests",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Play a copy of the JSON Schema Test Suite through the SDK's client.",
)
@options.out_option
@run_options
def command(
    paths: tuple[Path, ...], settings: Settings, out: Path, json_schema_tests: Path | None
) -> None:
    """Play scenarios and write reports. No PATH means the bundled suite."""
    if settings.own_server and not paths:
        raise click.UsageError("name your scenarios, or use `mcp-assay check`, which needs none")
    if json_schema_tests:
        rerun = (*settings.rerun, "--json-schema-tests", str(json_schema_tests))
        settings = replace(settings, rerun=rerun)
    from mcp_assay.run.launch import Launch

    first, *others = settings.specs
    # In a matrix, a release that cannot start is a result like any other, so it gets no head start.
    with Launch(first, settings) if not others else nullcontext() as launch:
        scenarios = options.load_scenarios(paths) if paths or not json_schema_tests else []
        if json_schema_tests:
            from mcp_assay.loading import schema_tests

            scenarios += schema_tests.load(json_schema_tests)
        results = play_and_report(scenarios, settings, out, launch)
    sys.exit(results.exit_status)


def play_and_report(
    scenarios: "list[Scenario]",
    settings: Settings,
    out: Path,
    launched: "Launch | None" = None,
    incidents: "Sequence[Incident]" = (),
    notes: "Callable[[Results], Iterable[str]]" = lambda _: (),
) -> "Results":
    """`notes` says what the verdicts on the user's own server do not show."""
    from mcp_assay.report.output import write_reports
    from mcp_assay.report.terminal import Terminal, print_summary
    from mcp_assay.run.runner import run
    from mcp_assay.schema.validate import compile_schema
    from mcp_assay.text import clean

    # The validator is slow to import, and the SDK is still starting.
    compile_schema({"type": "object"}).first_error({})
    interrupts.hold()  # From here a signal stops the cases, and their results are still written.
    with Terminal() as terminal:
        results = run(scenarios, settings, terminal, launched, incidents)
    if results.interrupted and not results.cases:
        raise KeyboardInterrupt
    if own := settings.own_server:
        results = results.with_notes(map(own.secrets.hide, notes(results)))
    write_reports(results, out)
    click.echo(f"Reports: {clean(str(out))}")
    print_summary(results)
    return results
