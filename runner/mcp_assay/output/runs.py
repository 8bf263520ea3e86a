"""Runs scenarios while the terminal shows progress, then writes the reports.

Imports wait until they are needed, so that the SDK can start while the runner loads.
"""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from mcp_assay import bundled, interrupts
from mcp_assay.errors import AssayError
from mcp_assay.output.folder import write_reports
from mcp_assay.run.launch import Launch
from mcp_assay.run.settings import Selection, Settings
from mcp_assay.text import abridged, clean

if TYPE_CHECKING:
    from mcp_assay.output.terminal import Terminal
    from mcp_assay.results.model import Results
    from mcp_assay.run.connections import Incident
    from mcp_assay.run.runner import Adaptive
    from mcp_assay.scenario.model import Scenario

MOST_NAMES = 20


def run_files(
    paths: Sequence[Path], schema_tests: Path | None, settings: Settings, out: Path
) -> "Results":
    """Run the scenarios in `paths`, and a copy of the JSON Schema Test Suite if one is named."""
    first, *others = settings.specs
    # In a matrix, a release that cannot start is a result like any other, so it gets no head start.
    with Launch(first, settings) if not others else nullcontext() as launch:
        from mcp_assay.loading.load import load

        scenarios = load(bundled.or_suite(paths)) if paths or not schema_tests else []
        if schema_tests:
            from mcp_assay.loading.schema_tests import load as load_schema_tests

            scenarios += load_schema_tests(schema_tests)
        from mcp_assay.output.terminal import Terminal

        results = run_on(terminal := Terminal(), scenarios, settings, launch)
        del scenarios  # The reports of a large run can use their memory.
    if own := settings.own_server:
        results = results.with_notes(map(own.secrets.hide, _notes_on_refusals(results)))
    return publish(results, out, terminal)


def run_on(
    terminal: "Terminal",
    scenarios: "list[Scenario]",
    settings: Settings,
    launched: Launch | None = None,
    incidents: "Sequence[Incident]" = (),
    adaptive: "Adaptive | None" = None,
) -> "Results":
    from mcp_assay.run.runner import run
    from mcp_assay.schema.validate import compile_schema

    # The validator and the renderers are slow to import, and the SDK is still starting.
    compile_schema({"type": "object"}).first_error({})
    from mcp_assay.report import html, junit  # noqa: F401

    interrupts.hold()  # From here a signal stops the cases, and their results are still written.
    with terminal:
        results = run(scenarios, settings, terminal, launched, incidents, adaptive)
    if results.interrupted and not results.cases:
        raise KeyboardInterrupt
    return results


def publish(results: "Results", out: Path, terminal: "Terminal") -> "Results":
    write_reports(results, out)
    terminal.sum_up(results, f"Reports: {clean(str(out))}")
    return results


def _notes_on_refusals(results: "Results") -> Iterator[str]:
    """A tool that does not exist refuses every call, too."""
    from mcp_assay.analysis.reading import tool_calls

    calls = {
        (tool, step["outcome"] == "result")
        for case in results.cases
        for tool, step in tool_calls(case)
    }
    if never := sorted({tool for tool, _ in calls if (tool, True) not in calls}):
        names = abridged(never, MOST_NAMES)
        yield f"Never returned a success, so their output is unchecked: {names}."


def are_for_own_server(paths: Sequence[Path], selection: Selection) -> bool:
    """Whether the chosen scenarios bring no tools of their own. A mixture is refused."""
    from mcp_assay.loading.load import load
    from mcp_assay.run.plan import choose

    try:
        scenarios = choose(load(paths), selection)
    except AssayError:
        return True  # The run meets the error again, and hides the server's secrets in it.
    for_sdk = [scenario.path for scenario in scenarios if scenario.tools is not None]
    for_own = [scenario.path for scenario in scenarios if scenario.tools is None]
    if for_sdk and for_own:
        raise AssayError(
            f"{for_sdk[0]} has `tools`, so it tests an SDK, but {for_own[0]} tests your own"
            " server: play them in separate runs"
        )
    return bool(for_own)


def planned_cases(scenarios: "list[Scenario]", selection: Selection) -> list[str]:
    """A line for each case that a run would have on an SDK that speaks every revision."""
    from mcp_assay.run.plan import EVERYTHING, NOTHING_TO_RUN, choose, plan, shard

    cases = plan(choose(scenarios, selection), selection, EVERYTHING)
    if not cases:
        raise AssayError(NOTHING_TO_RUN)
    return [
        f"{clean(case.scenario.full_name)}  {case.client} -> {case.server}  {case.way}"
        f"  {case.revision}  ({case.scenario.level})"
        for _, case in shard(cases, selection)
    ]
