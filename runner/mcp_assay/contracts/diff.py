"""The changes between two sets of tools, and their wording as text and as JSON."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mcp_assay.contracts.changes import VERDICTS, Break, ContractChange, schema_changes
from mcp_assay.schema.values import brief, identity
from mcp_assay.vocabulary import Json, JsonObject

_PROSE = {"name", "title", "description", "icons"}
_UNDERSTOOD = {"inputSchema", "outputSchema", "annotations", "execution"}

# For each hint, the value that is a promise. The specification's default is the other one.
_PROMISES = {
    "readOnlyHint": True,
    "destructiveHint": False,
    "idempotentHint": True,
    "openWorldHint": False,
}


_INDENT = " " * 12
_EXAMPLE_WIDTH = 400


def tool_changes(
    old: Mapping[str, JsonObject], new: Mapping[str, JsonObject]
) -> list[ContractChange]:
    """Takes tools by name. The gravest changes come first."""
    changes = []
    for name in sorted(old.keys() | new.keys()):
        if name not in old:
            changes.append(ContractChange(name, "", "", "added"))
        elif name not in new:
            changes.append(
                ContractChange(name, "", "", "removed", (Break("old callers", "may call it"),))
            )
        else:
            changes.extend(_changes(name, old[name], new[name]))
    return sorted(changes, key=lambda change: VERDICTS.index(change.verdict))


def as_lines(changes: Sequence[ContractChange]) -> Iterator[str]:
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


def as_json(changes: Sequence[ContractChange]) -> JsonObject:
    return {"format": 1, "changes": [_change_as_json(change) for change in changes]}


def _change_as_json(change: ContractChange) -> JsonObject:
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


def _changes(name: str, old: JsonObject, new: JsonObject) -> Iterator[ContractChange]:
    inputs = (_object_or(tool.get("inputSchema")) for tool in (old, new))
    yield from schema_changes(name, "inputSchema", *inputs)
    yield from _output_changes(name, old.get("outputSchema"), new.get("outputSchema"))
    yield from _hint_changes(name, _fields(old, "annotations"), _fields(new, "annotations"))
    yield from _task_changes(name, _fields(old, "execution"), _fields(new, "execution"))
    for field in sorted((old.keys() | new.keys()) - _PROSE - _UNDERSTOOD):
        before, after = old.get(field), new.get(field)
        if identity(before) != identity(after) and (before or after):
            what = f"was {brief(before)}, now {brief(after)}"
            yield ContractChange(
                name, field, "", what, doubt="only its users know what this field means"
            )


def _object_or(schema: Json) -> Json:
    return {"type": "object"} if schema is None else schema


def _fields(tool: JsonObject, key: str) -> JsonObject:
    fields = tool.get(key)
    return fields if isinstance(fields, dict) else {}


def _output_changes(name: str, old: Json, new: Json) -> Iterator[ContractChange]:
    if old is not None and new is not None:
        yield from schema_changes(name, "outputSchema", old, new)
    elif old is not None:
        broken = Break("old readers", "are no longer promised structured content")
        yield ContractChange(name, "outputSchema", "", "removed", (broken,))
    elif new is not None:
        doubt = "it must fit any structured content that the tool already returned"
        yield ContractChange(name, "outputSchema", "", "added", doubt=doubt)


def _hint_changes(name: str, old: JsonObject, new: JsonObject) -> Iterator[ContractChange]:
    for hint, promise in _PROMISES.items():
        before, after = old.get(hint) is promise, new.get(hint) is promise
        # These two mean nothing on a tool that only reads.
        is_moot = hint in ("destructiveHint", "idempotentHint") and new.get("readOnlyHint") is True
        if before != after and not is_moot:
            states = (brief(each[hint]) if hint in each else "unset" for each in (old, new))
            doubt = "hosts may have approved calls on the strength of it" if before else None
            what = "{} was {}, now {}".format(hint, *states)
            yield ContractChange(name, "annotations", "", what, doubt=doubt)


def _task_changes(name: str, old: JsonObject, new: JsonObject) -> Iterator[ContractChange]:
    before, after = (each.get("taskSupport") or "forbidden" for each in (old, new))
    if before != after:
        how = "may call it directly" if after == "required" else "may call it as a task"
        breaks = () if after == "optional" else (Break("old callers", how),)
        what = f"taskSupport was {brief(before)}, now {brief(after)}"
        yield ContractChange(name, "execution", "", what, breaks)
