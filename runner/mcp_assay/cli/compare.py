"""`mcp-assay compare`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mcp_assay.cli import options
from mcp_assay.errors import AssayError
from mcp_assay.own_server.credentials import hide_urls
from mcp_assay.run.settings import Selection, Settings

if TYPE_CHECKING:
    from mcp_assay.results.model import CaseResult, Results
    from mcp_assay.scenario.model import Scenario


@click.command("compare", short_help="Show what changes from one release to another.")
@click.argument("sides", metavar="A B", nargs=2)
@options.paths_argument
@click.option(
    "--results",
    "matrix",
    type=click.Path(path_type=Path),
    help="Take the releases A and B from this result file or folder, and run nothing.",
)
@click.option("--all", "everything", is_flag=True, help="List every difference, ungrouped.")
@options.selection_options
@options.with_option
@options.timeout_option
def command(
    sides: tuple[str, str],
    paths: tuple[Path, ...],
    matrix: Path | None,
    everything: bool,
    selection: Selection,
    requirements: tuple[str, ...],
    timeout: float | None,
) -> None:
    """Show what changes from A to B, each an SDK spec or a result file.

    A spec is run on the scenarios in PATHS, or on the bundled suite. Exits with 1 if something
    broke or was lost, and with 2 if either side is incomplete.
    """
    from mcp_assay.analysis import compare
    from mcp_assay.report import comparison
    from mcp_assay.report.printing import echo
    from mcp_assay.results import store
    from mcp_assay.run.plan import choose

    settings = Settings(selection=selection, requirements=requirements, timeout=timeout)
    files = [side for side in sides if _names_results(Path(side), store.FILE_NAME)]
    specs = [] if matrix else [side for side in sides if side not in files]
    if not specs and (paths or settings != Settings()):
        raise click.UsageError("scenarios and options for a run go with an SDK spec")
    if selection.shard:
        raise click.UsageError("a shard holds different cases on each release; leave out --shard")
    if matrix:
        results = store.read(matrix)
        before, after = (compare.side(results, side) for side in sides)
        found = [compare.compare(before, after)]
    else:
        runs = {file: store.read(Path(file)) for file in files}
        scenarios = options.load_scenarios(paths) if specs else []
        runs |= _run_each(specs, scenarios, paths, settings) if specs else {}
        is_narrowed = paths or selection.keyword or selection.levels
        names = {each.full_name for each in choose(scenarios, selection)} if is_narrowed else None
        asked = partial(_is_asked, names, selection) if sides[1] in specs else lambda _: True
        found = compare.compare_runs(runs[sides[0]], runs[sides[1]], asked)
    echo("\n\n".join(comparison.render(each, everything) for each in found))
    raise SystemExit(max(each.exit_status for each in found))


def _names_results(path: Path, file_name: str) -> bool:
    """Any other file or folder is an SDK spec: an interpreter or a checkout."""
    return path.suffix == ".json" or (path / file_name).is_file()


def _is_asked(names: set[str] | None, selection: Selection, case: "CaseResult") -> bool:
    """A stored case that the options leave out of the new run is not lost."""
    choices = (
        (case.client, selection.clients),
        (case.server, selection.servers),
        (case.transport, selection.transports),
        (case.revision, selection.revisions),
    )
    is_chosen = all(not wanted or value in wanted for value, wanted in choices)
    return is_chosen and (names is None or case.name in names)


def _run_each(
    specs: list[str], scenarios: "list[Scenario]", paths: tuple[Path, ...], settings: Settings
) -> "dict[str, Results]":
    from mcp_assay.adapters.environments import prepare
    from mcp_assay.report.terminal import Terminal
    from mcp_assay.run.runner import run

    for spec in specs:
        prepare(spec, settings.requirements)  # so that a mistake in B does not wait for A's run
    extras = options.repeated("--with", map(hide_urls, settings.requirements))
    extras += ["--timeout", f"{settings.timeout:g}"] if settings.timeout else []
    rerun = (*settings.rerun, *map(str, paths), *extras, "--no-known", "--out", "reports-rerun")
    runs = {}
    with Terminal(shows_failures=False) as terminal:
        for spec in specs:
            runs[spec] = run(scenarios, replace(settings, sdks=(spec,), rerun=rerun), terminal)
            if runs[spec].interrupted:
                raise AssayError("interrupted, so nothing was compared")
    return runs
