"""The inputs that the benchmark times, written afresh into a scratch folder."""

import json
from pathlib import Path

from mcp_assay.files.write import dump_yaml
from mcp_assay.vocabulary import Json, JsonObject

SERVER = """
import sys
from mcp.server.mcpserver import MCPServer

def add(a: int, b: int) -> int:
    return a + b

if __name__ == "__main__":
    server = MCPServer("bench", log_level="WARNING")
    server.add_tool(add)
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 0):
        server.add_tool(add, name=f"add_{number}")
    server.run()
"""

_NUMBERS = {
    "type": "object",
    "properties": {"a": {"type": "integer"}, "b": {"type": "integer"}},
    "required": ["a", "b"],
}


def _write(folder: Path, documents: list[JsonObject]) -> Path:
    folder.mkdir(exist_ok=True)
    (folder / "server.py").write_text(SERVER)
    for number, document in enumerate(documents):
        (folder / f"case-{number}.yaml").write_text(dump_yaml(document))
    return folder


def _scenario(arguments: Json, result: Json, **keys: Json) -> JsonObject:
    call = {"call": {"tool": "add", "arguments": arguments}}
    return {"title": "It adds", **keys, "steps": ["connect", call, {"expect": {"result": result}}]}


def sums(folder: Path, count: int, **keys: Json) -> Path:
    """One file for each call of `add`; with no `keys`, on the user's own server."""
    documents = [
        _scenario({"a": n, "b": 1}, {"content": [{"text": str(n + 1)}]}, **keys)
        for n in range(count)
    ]
    return _write(folder, documents)


def isolated_sums(folder: Path, count: int) -> Path:
    tools = [{"name": "add", "native": {"python": "server.py:add"}}]
    return sums(folder, count, server="high-level", tools=tools)


def peer_sums(folder: Path, count: int, python: str) -> Path:
    server = {"command": python, "args": [str(folder / "server.py")]}
    checks = (
        {
            "tool": "add",
            "args": {"a": n, "b": 1},
            "expect": {"not_error": True, "equals": str(n + 1)},
        }
        for n in range(count)
    )
    documents = [{"name": f"sum {n}", "server": server, "assert": c} for n, c in enumerate(checks)]
    return _write(folder, documents)


def echoes(
    folder: Path, rows: int = 1, files: int = 1, tools: int = 1, payload: int = 0, **keys: Json
) -> Path:
    """Rows that each send `payload` numbers to one of `tools` tools and get them back."""
    tool = {"inputSchema": _NUMBERS, "outputSchema": _NUMBERS, "handler": {"echoes": True}}
    listed = [tool | {"name": f"add_{n}" if n else "add"} for n in range(tools)]
    arguments = {"a": {"$$row": "a"}, "b": 1} | ({"c": list(range(payload))} if payload else {})
    each = {f"row-{n}": {"a": n} for n in range(rows)}
    result = {"structuredContent": {"a": {"$$row": "a"}}}
    return _write(folder, [_scenario(arguments, result, tools=listed, each=each, **keys)] * files)


def repeated_calls(folder: Path, calls: int, client: str) -> Path:
    tool = {"name": "add", "inputSchema": _NUMBERS, "outputSchema": _NUMBERS}
    tools = [tool | {"handler": {"echoes": True}}]
    scenario = _scenario({"a": 1, "b": 1}, {}, client=client, server="raw", tools=tools)
    scenario["steps"][1:2] *= calls
    return _write(folder, [scenario])


def listing(path: Path, tools: int, maximum: int) -> Path:
    def schema(n: int) -> JsonObject:
        return {
            "type": "object",
            "properties": {f"p{n}": {"type": "integer", "maximum": maximum + n}},
        }

    path.write_text(json.dumps([{"name": f"t{n}", "inputSchema": schema(n)} for n in range(tools)]))
    return path
