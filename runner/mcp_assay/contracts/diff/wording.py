"""A diff as lines of text and as JSON."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mcp_assay.contracts.diff.changes import VERDICTS, Change
from mcp_assay.contracts.values import brief
from mcp_assay.vocabulary import JsonObject

_INDENT = " " * 12
_EXAMPLE_WIDTH = 400


def as_lines(changes: Sequence[Change]) -> Iterator[str]:
    for change in changes:
        subject = " ".join(filter(None, (change.tool, change.part, change.place)))
        yield f"{change.verdict.upper():<12}{subject}: {change.what}"
        for each in change.breaks:
            example = f": {brief(each.example.value, _EXAMPLE_WIDTH)}" if each.example else ""
            yield f"{_INDENT}{each.who} {each.how}{example}"
        if change.doubt:
            yield _INDENT + change.doubt
    counts = Counter(change.verdict for change in changes)
    if changes:
        yield ""
        yield ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS)
    else:
        yield "No change to any contract."


def as_json(changes: Sequence[Change]) -> JsonObject:
    return {"format": 1, "changes": [_change_as_json(change) for change in changes]}


def _change_as_json(change: Change) -> JsonObject:
    return {
        "verdict": change.verdict,
        "tool": change.tool,
        "part": change.part,
        "place": change.place,
        "what": change.what,
        "breaks": [
            {"who": each.who, "how": each.how}
            | ({"example": each.example.value} if each.example else {})
            for each in change.breaks
        ],
        "doubt": change.doubt,
    }
