"""The commands that work on scenario files."""

import shlex
from pathlib import Path

import click

from mcp_assay import bundled
from mcp_assay.cli import options
from mcp_assay.output.streams import echo
from mcp_assay.run.settings import Selection, Settings
from mcp_assay.text import counted

run_options = options.bundle(
    options.paths_argument,
    options.sdk_option,
    click.option("--client-sdk", metavar="SPEC", help="This SDK's client against --sdk's servers."),
    options.selection_options,
    options.own_server_options,
    click.option("--reuse", is_flag=True, help="Share one connection to your own server."),
    options.settings_options,
)


@click.command("run", cls=options.Reporting)
@click.option("-x", "--fail-fast", is_flag=True, help="Stop at the first failure.")
@click.option(
    "--json-schema-tests",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Play a copy of the JSON Schema Test Suite through the SDK's client.",
)
@options.out_option
@run_options
def run(
    paths: tuple[Path, ...], settings: Settings, out: Path, json_schema_tests: Path | None
) -> None:
    """Play scenarios and write reports. No PATH means the bundled suite."""
    from mcp_assay.output.runs import run_files

    if settings.own_server and not paths:
        raise click.UsageError("name your scenarios, or use `mcp-assay check`, which needs none")
    raise SystemExit(run_files(paths, json_schema_tests, settings, out).exit_status)


@click.command("list", short_help="Show the cases that `run` would play.")
@options.paths_argument
@options.selection_options
def list_cases(paths: tuple[Path, ...], selection: Selection) -> None:
    """Show the cases that `run` would play on an SDK that speaks every revision."""
    from mcp_assay.output.runs import planned_cases

    lines = planned_cases(options.load_scenarios(paths), selection)
    echo("\n".join([*lines, counted(len(lines), "case")]))


@click.command("lint")
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
def lint(paths: tuple[Path, ...]) -> None:
    """Check scenario files without running them.

    Each PATH is a file or a folder; with none, the bundled suite is checked.
    """
    from mcp_assay.files.diagnostics import FileError

    try:
        scenarios = options.load_scenarios(paths)
    except FileError as error:
        # Bare lines, which editors and CI can turn into links.
        click.echo("\n".join(map(str, error.problems)), err=True)
        click.echo(counted(len(error.problems), "problem"), err=True)
        raise SystemExit(2) from None
    files = counted(len({scenario.name for scenario in scenarios}), "file")
    click.echo(f"No problems in {files} ({counted(len(scenarios), 'scenario')}).")


@click.command("new")
@click.argument("path", type=click.Path(path_type=Path), default="scenario.yaml")
def new(path: Path) -> None:
    """Write a starter scenario that passes as it is.

    PATH is the file to make (default: scenario.yaml). An existing file is never replaced.
    """
    shown = click.format_filename(bundled.write_starter(path))
    click.echo(f"Wrote {shown}. Run it with:\n  mcp-assay run {shlex.quote(shown)}")


@click.command("coverage")
@options.paths_argument
@click.option(
    "--results",
    type=click.Path(path_type=Path),
    help="A result file or its folder: also show which rules never ran on each release.",
)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Also list the covered rules with their scenarios, and the may and descriptive rules.",
)
def coverage(paths: tuple[Path, ...], results: Path | None, everything: bool) -> None:
    """Show which rules of the specification the scenarios cover.

    No PATH means the bundled suite.
    """
    from mcp_assay.analysis.coverage import measure
    from mcp_assay.report.coverage import render
    from mcp_assay.results import store
    from mcp_assay.scenario.requirements import catalogue

    stored = store.read(results) if results else None
    echo(render(measure(catalogue(), options.load_scenarios(paths)), stored, everything))
