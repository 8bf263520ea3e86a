"""`mcp-assay run`"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from mcp_assay.cli import options
from mcp_assay.cli.own_server import own_server_options
from mcp_assay.engine.settings import Settings

if TYPE_CHECKING:
    from mcp_assay.scenario.model import Scenario


@click.command("run")
@options.paths_argument
@options.sdk_option
@click.option("--client-sdk", metavar="SPEC", help="Run this SDK's client against --sdk's servers.")
@options.selection_options
@own_server_options
@click.option("--reuse", is_flag=True, help="Share one connection to your own server.")
@click.option("-x", "--fail-fast", is_flag=True, help="Stop at the first failure.")
@options.out_option
@options.settings_options
def command(paths: tuple[Path, ...], settings: Settings, out: Path) -> None:
    """Play scenarios and write reports. No PATH means the bundled suite."""
    if settings.reuse and not settings.own_server:
        raise click.UsageError("--reuse goes with --command or --url")
    if settings.own_server and not paths:
        raise click.UsageError("name your scenarios, or use `mcp-assay check`, which needs none")
    play_and_report(options.load_scenarios(paths), settings, out)


def play_and_report(scenarios: "list[Scenario]", settings: Settings, out: Path) -> NoReturn:
    from mcp_assay.engine.run import run
    from mcp_assay.report.output import check_destination, write_reports
    from mcp_assay.report.terminal import Terminal, print_summary

    check_destination(out)
    with Terminal() as terminal:
        results = run(scenarios, settings, terminal)
    write_reports(results, out)
    print_summary(results)
    sys.exit(results.exit_status)
