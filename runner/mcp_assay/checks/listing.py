"""The checks that call no listed tool."""

from itertools import count

from mcp_assay.vocabulary import Json, JsonObject

_NAMES_SPECIFIED = "2025-11-25"
_NAME = r"^[A-Za-z0-9_.-]{1,128}$"
# A schema that we cannot apply may still be valid, so that is no breach of a `must`.
_SCHEMA_CHECKS = {
    "schemas": ("valid", "Every listed schema is valid", "must"),
    "dialects": ("dialect", "Every listed schema is in a dialect that clients know", "advice"),
    "references": ("references", "Every $ref leads to a schema within the same document", "advice"),
}


def pages() -> JsonObject:
    return _on_listing(
        "The server lists its tools, to the last page",
        {"level": "must", "covers": ["list.result-shape"]},
        {"result": {"tools": {"$$type": "array"}}},
    )


def of_tools(revision: str) -> dict[str, JsonObject]:
    """None names a tool, so that a saved check also judges those that the server gains later."""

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


def _on_listing(title: str, basis: JsonObject, expect: JsonObject) -> JsonObject:
    return {"title": title, **basis, "steps": ["connect", "list", {"expect": expect}]}
