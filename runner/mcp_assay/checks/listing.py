"""The checks that call no listed tool."""

from itertools import count

from mcp_assay.contracts.dialects import DEFAULT, dialect_of
from mcp_assay.contracts.validation import SchemaProblem, compile_schema
from mcp_assay.vocabulary import Json, JsonObject

_NAMES_SPECIFIED = "2025-11-25"
_NAME = r"^[A-Za-z0-9_.-]{1,128}$"
_SCHEMA_CHECKS = {
    "schemas": ("Every listed schema is valid", "must"),
    "dialects": ("Every listed schema is in a dialect that clients know", "advice"),
    "references": ("Every $ref leads to a schema within the same document", "advice"),
}


def pages() -> JsonObject:
    return _on_listing(
        "The server lists its tools, to the last page",
        {"level": "must", "covers": ["list.result-shape"]},
        {"result": {"tools": {"$$type": "array"}}},
    )


def of_tools(tools: list[JsonObject], revision: str) -> dict[str, JsonObject]:
    def basis(*rules: str) -> JsonObject:
        is_specified = revision >= _NAMES_SPECIFIED
        return {"level": "should", "covers": list(rules)} if is_specified else {"level": "advice"}

    checks = {"listing/pages": pages()}
    if tools:
        checks["listing/names"] = _on_listing(
            "Every name has 1 to 128 letters, digits, underscores, hyphens or dots",
            basis("tool.name-length", "tool.name-charset"),
            {"result": {"tools": {"$$each": {"name": {"$$regex": _NAME}}}}},
        )
        checks["listing/duplicates"] = _on_listing(
            "No two tools share a name",
            basis("tool.name-unique"),
            {"result": {"tools": {"$$unique": "/name"}}},
        )
    for name, matchers in _schema_matchers(tools).items():
        title, level = _SCHEMA_CHECKS[name]
        checks[f"listing/{name}"] = _on_listing(title, {"level": level}, {"tools": matchers})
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


def _schema_matchers(tools: list[JsonObject]) -> dict[str, JsonObject]:
    """By check and tool. One listing judges every tool, and the failure names each at fault."""
    matchers: dict[str, JsonObject] = {}
    keys = ("inputSchema", "outputSchema")
    lacking = {(tool["name"], key) for tool in tools for key in keys if key not in tool}
    # In a matcher, `$` would begin an operator. Such a name fails its own check.
    for tool in (tool for tool in tools if not tool["name"].startswith("$")):
        for key in keys:
            if key in tool:
                matcher: JsonObject = {"$$usable-schema": True}
                if (tool["name"], key) in lacking:  # It is listed twice, and both have to match.
                    matcher = {"$$any-of": [{"$$absent": True}, matcher]}
                by_tool = matchers.setdefault(_check_for(tool[key]), {})
                by_tool.setdefault(tool["name"], {})[key] = matcher
    return matchers


def _check_for(schema: Json) -> str:
    """A schema that we cannot apply may still be valid, so that is no breach of a `must`."""
    try:
        if isinstance(schema, dict):
            dialect_of(schema, DEFAULT)
    except SchemaProblem:
        return "dialects"
    try:
        return "references" if compile_schema(schema).reference_problems else "schemas"
    except SchemaProblem:
        return "schemas"
