"""One case as plain text."""

import json
from collections.abc import Iterable

from mcp_assay.results.model import CaseResult, Failure
from mcp_assay.text import clean, clean_lines, one_line

_WIRE_LINES = 12
_FIXED = "passed, so remove or narrow its known deviation"


def heading(case: CaseResult) -> str:
    return clean(
        f"{case.status.upper()} {case.name}  {case.sdk}  {case.client} -> {case.server}"
        f"  {case.transport}  {case.revision}  ({case.level})"
    )


def gist(case: CaseResult) -> str:
    """Why the case is not a plain pass, in one line."""
    if case.status == "failed" and case.failure:
        return one_line(f"expected {case.failure.expected}; got {case.failure.got}")
    reason = case.reason or case.status
    return one_line(f"{_FIXED}: {reason}" if case.status == "fixed" else reason)


def failure_text(case: CaseResult) -> str:
    """All that it takes to act on a failed, known, fixed or errored case."""
    lines = [heading(case), *_place(case), *_findings(case)]
    if case.failure or case.status == "error":
        lines += _field("wire", _shortened(_last_wire(case, case.failure)))
    return "\n".join([*lines, *_text_field("rerun", case.rerun)])


def full_text(case: CaseResult) -> str:
    """The case with every step, all of its wire and what it observed."""
    lines = [heading(case), *_place(case), *_text_field("title", case.title)]
    lines += _text_field("covers", ", ".join(case.covers))
    lines += _text_field("link", case.link)
    lines += _findings(case)
    lines += _text_field("rerun", case.rerun)
    for record in case.step_records():
        lines += ["", clean(f"  step {record['number']}, line {record['line']}: {record['step']}")]
        lines += _field("wire", map(clean, record["wire"]))
        lines += _text_field("outcome", record["outcome"])
        if record["observed"]:
            lines += _text_field("observed", json.dumps(record["observed"], ensure_ascii=False))
    return "\n".join(lines)


def _place(case: CaseResult) -> list[str]:
    if not case.file:
        return [f"  {clean(case.title)}"]
    return [f"  {clean(case.file)}" + (f":{case.failure.line}" if case.failure else "")]


def _findings(case: CaseResult) -> list[str]:
    lines = []
    if case.failure:
        lines += _text_field("expected", case.failure.expected)
        lines += _text_field("got", case.failure.got)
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


def _shortened(wire: list[str]) -> list[str]:
    if len(wire) <= _WIRE_LINES + 1:
        return wire
    half = _WIRE_LINES // 2
    gap = f"... {len(wire) - _WIRE_LINES} more lines, which `mcp-assay show` prints"
    return [*wire[:half], gap, *wire[-half:]]


def _text_field(name: str, text: str | None) -> list[str]:
    if not text:
        return []
    first, *rest = clean_lines(text)
    # The bar keeps a server's line from passing for one of ours, or for a command to a CI runner.
    return _field(name, [first, *(f"| {line}" for line in rest)])


def _field(name: str, lines: Iterable[str]) -> list[str]:
    return [f"  {'' if position else name:<10}{line}" for position, line in enumerate(lines)]
