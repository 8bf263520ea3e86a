"""Reads pins and saved listings for commands, naming the line of any fault."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mcp_assay.contracts.pin import ListingProblem, Pin, tools_in
from mcp_assay.files.diagnostics import FileProblems
from mcp_assay.files.read import read_yaml
from mcp_assay.vocabulary import Json, JsonObject

_T = TypeVar("_T")


def read_pin(path: Path) -> Pin:
    return _read(path, Pin.from_data)


def read_tools(path: Path) -> dict[str, JsonObject]:
    """The tools by name, from a pin or a saved `tools/list` answer."""
    return _read(path, _tools)


def _tools(data: Json) -> dict[str, JsonObject]:
    if isinstance(data, dict) and "format" in data:
        return {name: tool.definition for name, tool in Pin.from_data(data).tools.items()}
    return tools_in(data)


def _read(path: Path, convert: Callable[[Json], _T]) -> _T:
    document = read_yaml(path)
    try:
        return convert(document.value)
    except ListingProblem as problem:
        raise FileProblems([document.problem(problem.location, problem.message)]) from None
