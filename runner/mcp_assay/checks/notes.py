"""Says what the checks could not show, so that a pass is not taken for more than it is."""

from collections.abc import Iterator

from mcp_assay.checks.generation import READ_ONLY, Checks, is_read_only
from mcp_assay.results.model import CaseResult, Results
from mcp_assay.text import abridged, counted

_MOST_NAMES = 20


def on_uncalled(checks: Checks) -> Iterator[str]:
    for name, reason in checks.passed_over.items():
        yield f"{name} was not called: {reason}."
    if checks.not_allowed:
        yield f"Not called: {_names([tool['name'] for tool in checks.not_allowed])}."
        allow = "Calls have effects, even invalid ones. Allow a tool with --call NAME"
        if safe := sum(map(is_read_only, checks.not_allowed)):
            allow += f", or the {counted(safe, 'tool')} with readOnlyHint with --call {READ_ONLY}"
        yield f"{allow}."


def on_successes(checks: Checks, results: Results) -> Iterator[str]:
    valid = [c for c in results.cases if c.scenario in checks.called and c.status != "skipped"]
    tried = {checks.called[case.scenario] for case in valid}
    never = tried - {checks.called[case.scenario] for case in valid if _succeeded(case)}
    # The invalid arguments are variations on the minimal ones.
    refusing = {
        checks.called[c.scenario] for c in valid if c.row == "minimal" and not _succeeded(c)
    }
    if never:
        yield f"Never returned a success, so their output is unchecked: {_names(sorted(never))}."
    if refusing - never:
        yield f"Refused the plainest valid arguments: {_names(sorted(refusing - never))}."
    if never or refusing:
        yield (
            "That such a tool refuses invalid arguments proves little."
            " Save the checks with --write DIR and put in real values."
        )


def _succeeded(case: CaseResult) -> bool:
    return any(step["number"] > 1 and step["outcome"] == "result" for step in case.step_records())


def _names(names: list[str]) -> str:
    return abridged(names, _MOST_NAMES)
