"""The checks that call one tool, with arguments derived from its input schema."""

from functools import reduce
from operator import getitem

from mcp_assay.contracts.samples import Sample, samples
from mcp_assay.contracts.validation import SchemaProblem
from mcp_assay.scenario.placeholders import ROW, find
from mcp_assay.vocabulary import Json, JsonObject

# A tool may do real work, which takes longer than a reference server's step.
_CALL_SECONDS = 30
_REFUSED = {"error": {"kind": ["tool", "protocol"]}}
_CONVERTIBLE = ("5", 5, "true", True, None)

VALID = "valid"
_GROUPS: dict[str, JsonObject] = {
    VALID: {"title": "{} answers valid arguments soundly", "level": "must"},
    "invalid": {
        "title": "{} refuses arguments that break its input schema",
        "level": "must",
        "covers": ["input.server-validates"],
    },
    # The specification asks for validation, without saying that it may not be lenient.
    "strict": {
        "title": "{} neither converts nor drops an argument that its input schema forbids",
        "level": "advice",
    },
}


def of_tool(tool: JsonObject, discreet: Json) -> dict[str, JsonObject]:
    """A scenario for each group, with a row for each call. Raises SchemaProblem if none is."""
    rows: dict[str, JsonObject] = {group: {} for group in _GROUPS}
    for sample in samples(tool.get("inputSchema")):
        if not any(find(sample.value)):  # It would be read as a placeholder.
            rows[_group(sample)][sample.label] = {"arguments": sample.value}
    if not rows[VALID]:
        raise SchemaProblem("no valid arguments could be derived from its inputSchema")
    return {group: _scenario(tool, group, each, discreet) for group, each in rows.items() if each}


def _group(sample: Sample) -> str:
    if sample.valid:
        return VALID
    if sample.kind == "wrong-type":
        is_lenient = reduce(getitem, sample.location, sample.value) in _CONVERTIBLE
        return "strict" if is_lenient else "invalid"
    return "strict" if sample.kind == "extra" else "invalid"


def _scenario(tool: JsonObject, group: str, rows: JsonObject, discreet: Json) -> JsonObject:
    head = _GROUPS[group] | {"title": _GROUPS[group]["title"].format(tool["name"])}
    expect: JsonObject = _REFUSED
    if group == VALID:
        # The engine holds a success against the output schema unasked.
        expect = {"any-of": [{"result": {"$$type": "object"}}, _REFUSED], "consistent": True}
        if "outputSchema" in tool:
            head["covers"] = ["output.server-conforms", "output.server-provides"]
    return head | {
        "timeout": _CALL_SECONDS,
        "steps": [
            "connect",
            {"call": {"tool": tool["name"], "arguments": {ROW: "arguments"}}},
            {"expect": expect | {"discreet": discreet}},
        ],
        "each": rows,
    }
