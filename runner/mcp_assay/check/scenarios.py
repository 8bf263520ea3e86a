"""The scenarios that `check` makes from a listing."""

from functools import reduce
from itertools import count
from operator import getitem

from mcp_assay.scenario.matchers import ROW, find
from mcp_assay.schema.samples import Sample, samples
from mcp_assay.schema.values import SchemaError
from mcp_assay.vocabulary import Json, JsonObject

_NAMES_SPECIFIED = "2025-11-25"
_NAME = r"^[A-Za-z0-9_.-]{1,128}$"
# A schema that we cannot apply may still be valid, so that is no breach of a `must`.
_SCHEMA_CHECKS = {
    "schemas": ("valid", "Every listed schema is valid", "must"),
    "dialects": ("dialect", "Every listed schema is in a dialect that clients know", "advice"),
    "references": ("references", "Every $ref leads to a schema within the same document", "advice"),
}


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


def of_tools(revision: str) -> dict[str, JsonObject]:
    """The checks of the listing. They name no tool, so saved ones also cover later tools."""

    def basis(*rules: str) -> JsonObject:
        is_specified = revision >= _NAMES_SPECIFIED
        return {"level": "should", "covers": list(rules)} if is_specified else {"level": "advice"}

    checks = {
        "listing/pages": pages(),
        "listing/names": _on_listing(
            "Every name has 1 to 128 letters, digits, underscores, hyphens or dots",
            basis("tool.name-length", "tool.name-charset"),
            {"result": {"tools": {"$$every": {"name": {"$$regex": _NAME}}}}},
        ),
        "listing/duplicates": _on_listing(
            "No two tools share a name",
            basis("tool.name-unique"),
            {"result": {"tools": {"$$unique": "/name"}}},
        ),
    }
    for name, (aspect, title, level) in _SCHEMA_CHECKS.items():
        schema = {"$$optional": {"$$usable-schema": aspect}}
        tools = {"$$every": {"inputSchema": schema, "outputSchema": schema}}
        checks[f"listing/{name}"] = _on_listing(title, {"level": level}, {"tools": tools})
    return checks


def pages() -> JsonObject:
    return _on_listing(
        "The server lists its tools, to the last page",
        {"level": "must", "covers": ["list.result-shape"]},
        {"result": {"tools": {"$$type": "array"}}},
    )


def unknown_tool(tools: list[JsonObject], discreet: Json) -> JsonObject:
    # Some servers fold case and punctuation when they look a name up.
    listed = {"".join(filter(str.isalnum, tool["name"].lower())) for tool in tools}
    number = next(n for n in count(1) if f"nosuchtool{n}" not in listed)
    return {
        "title": "A call to a tool that is not listed is refused",
        "level": "advice",
        "steps": [
            "connect",
            {"call": {"tool": f"no_such_tool_{number}", "arguments": {}}},
            {"expect": {"error": {"kind": ["protocol", "tool"]}, "discreet": discreet}},
        ],
    }


def of_tool(tool: JsonObject, discreet: Json) -> dict[str, JsonObject]:
    """A scenario for each group, with a row for each call. Raises SchemaError if none is."""
    rows: dict[str, JsonObject] = {group: {} for group in _GROUPS}
    for sample in samples(tool.get("inputSchema")):
        if not any(find(sample.value)):  # It would be read as a placeholder.
            rows[_group(sample)][sample.label] = {"arguments": sample.value}
    if not rows[VALID]:
        raise SchemaError("no valid arguments could be derived from its inputSchema")
    return {group: _scenario(tool, group, each, discreet) for group, each in rows.items() if each}


def _on_listing(title: str, basis: JsonObject, expect: JsonObject) -> JsonObject:
    return {"title": title, **basis, "steps": ["connect", "list", {"expect": expect}]}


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
        # The runner always checks a success against the output schema.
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
