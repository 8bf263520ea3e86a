"""Cases as plain text."""

import json
from collections.abc import Iterable

from mcp_assay.report.summary import notices
from mcp_assay.results.model import UNEXPECTED, CaseResult, Failure, Results, limited_to
from mcp_assay.text import clean, clean_lines, counted, one_line

_MOST_CASES = 10
_MOST_LINES = 12
_FIXED = "passed, so remove or narrow its known deviation"


def _heading(case: CaseResult) -> str:
    return clean(
        f"{case.status.upper()} {case.name}  {case.sdk}  {case.client} -> {case.server}"
        f"  {case.transport}  {case.revision}  ({case.level})"
    )


def gist(case: CaseResult) -> str:
    """Why the case is not a plain pass, in one line."""
    if case.status in ("failed", "warning") and case.failure:
        steps = f"{len(case.failures)} steps fail; first " if case.further else ""
        return one_line(f"{steps}expected {case.failure.expected}; got {case.failure.got}")
    reason = case.reason or case.status
    return one_line(f"{_FIXED}: {reason}" if case.status == "fixed" else reason)


def failure_text(case: CaseResult) -> str:
    """All that it takes to act on a case that neither passed nor was skipped."""
    return "\n".join([_heading(case), *evidence(case), *_text_field("rerun", case.rerun)])


def evidence(case: CaseResult) -> list[str]:
    """Where it went wrong, what was expected, and what crossed the wire."""
    lines = _place(case)
    for failure in case.failures:
        lines += _failure(case, failure)
        lines += field("missed", _shortened(misses(failure)))
        lines += field("wire", _shortened(_last_wire(case, failure)))
    lines += _remarks(case)
    if case.status == "error" and not case.failure:
        lines += field("wire", _shortened(_last_wire(case, None)))
    return lines


def full_texts(cases: list[CaseResult], results: Results) -> str:
    """The first few of these cases in full, failures first, then the notices of their releases."""
    cases = sorted(cases, key=lambda case: (case.status not in UNEXPECTED, not case.failure))
    blocks = list(map(_full_text, cases[:_MOST_CASES]))
    if rest := cases[_MOST_CASES:]:
        more = counted(len(rest), "more case")
        blocks.append(f"And {more}: choose with SCENARIO[ROW] or the options.")
    if said := notices(limited_to(results, {case.sdk for case in cases})):
        blocks.append("\n".join(said))
    return "\n\n".join(blocks)


def _full_text(case: CaseResult) -> str:
    """The case with every step, all of its wire and what it observed."""
    lines = [_heading(case), *_place(case), *_text_field("title", case.title)]
    lines += _text_field("covers", ", ".join(case.covers))
    lines += _text_field("link", case.link)
    for failure in case.failures:
        lines += [*_failure(case, failure), *field("missed", misses(failure))]
    lines += _remarks(case)
    lines += _text_field("rerun", case.rerun)
    for record in case.step_records():
        lines += ["", clean(f"  step {record['number']}, line {record['line']}: {record['step']}")]
        lines += field("wire", map(clean, record["wire"]))
        lines += _text_field("outcome", record["outcome"])
        if record["observed"]:
            lines += _text_field("observed", json.dumps(record["observed"], ensure_ascii=False))
    return "\n".join(lines)


def misses(failure: Failure) -> list[str]:
    """A line for each thing that was wrong at the step, if there was more than one."""
    lines = [one_line(": ".join(filter(None, [miss.check, miss.got]))) for miss in failure.misses]
    return lines if len(lines) > 1 else []


def step_name(failure: Failure) -> str:
    return clean(f"{failure.at or f'step {failure.step}'}, line {failure.line}")


def unplayed(case: CaseResult) -> str:
    if not case.unplayed:
        return ""
    return f"{counted(case.unplayed, 'later expectation')}, because the failure ended the case"


def _place(case: CaseResult) -> list[str]:
    if not case.file:
        return [f"  {clean(case.title)}"]
    line = case.failure and case.failure.line
    return [f"  {clean(case.file)}" + (f":{line}" if line else "")]


def _failure(case: CaseResult, failure: Failure) -> list[str]:
    lines = field("at", [step_name(failure)] if case.further else [])
    return lines + _text_field("expected", failure.expected) + _text_field("got", failure.got)


def _remarks(case: CaseResult) -> list[str]:
    lines = _text_field("unplayed", unplayed(case))
    if case.status == "fixed":
        lines += _text_field("expected", f"a known failure: {case.reason}")
        return lines + _text_field("got", _FIXED)
    return lines + _text_field("reason", case.reason)


def _last_wire(case: CaseResult, failure: Failure | None) -> list[str]:
    records = [
        record
        for record in case.step_records()
        if failure is None or record["number"] <= failure.step
    ]
    return [clean(line) for line in records[-1]["wire"]] if records else []


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LINES + 1:
        return lines
    half = _MOST_LINES // 2
    gap = f"... {len(lines) - _MOST_LINES} more lines, which `mcp-assay show` prints"
    return [*lines[:half], gap, *lines[-half:]]


def _text_field(name: str, text: str | None) -> list[str]:
    if not text:
        return []
    first, *rest = clean_lines(text)
    # The bar keeps a server's line from passing for one of ours, or for a command to a CI runner.
    return field(name, [first, *(f"| {line}" for line in rest)])


def field(name: str, lines: Iterable[str]) -> list[str]:
    return [f"  {'' if position else name:<10}{line}" for position, line in enumerate(lines)]
