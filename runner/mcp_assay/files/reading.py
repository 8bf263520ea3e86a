"""Reads a YAML or JSON file into a value whose every part can be traced to its line."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from yaml.reader import ReaderError

from mcp_assay.files import json_syntax
from mcp_assay.files.building import Builder, Layout
from mcp_assay.files.checking import faults
from mcp_assay.files.limits import MAX_BYTES, TOO_DEEP
from mcp_assay.files.problems import FileProblems, Problem
from mcp_assay.vocabulary import Json, JsonObject

_NO_BREAK_SPACE = "not valid YAML: this line or the one above has a no-break space; retype it"
_HINTS = {
    "mapping values are not allowed": 'check the indentation, and quote text that holds ": "',
    "invalid Unicode character escape": r"write the character itself, or as \U0001F600",
    "unknown escape character": "use single quotes round text with a backslash",
    "expected comment or line break": "quote text that starts with > or |",
    "cannot start any token": "quote text that starts with this character",
    "expected ',' or": "close the bracket, or quote text that holds any of [ ] { } , ?",
    "did not find expected key": "check the indentation and the quotes",
}


@dataclass(frozen=True, slots=True)
class Document:
    path: Path
    value: Json
    layout: Callable[[], Layout | None] = lambda: None

    def position(self, keys: Sequence[str | int]) -> tuple[int, int]:
        """Line and column, from 1, of the last of `keys` that the file has."""
        line, column, layout = 0, 0, self.layout()
        for key in keys:
            if layout is None or key not in layout:
                break
            line, column, layout = layout[key]
        return line + 1, column + 1

    def problem(self, keys: Sequence[str | int], message: str) -> Problem:
        return Problem(self.path, *self.position(keys), message)

    def check(self, schema: JsonObject) -> list[Problem]:
        """Where the value departs from one of our own JSON Schemas."""
        return sorted(self.problem(keys, message) for keys, message in faults(self.value, schema))


def read_yaml(path: Path) -> Document:
    """Raises `FileProblems` unless the file holds one sound YAML or JSON document."""
    data = _read_bytes(path)
    try:
        return _from_json(path, data.decode(json.detect_encoding(data)))
    except json.JSONDecodeError as error:
        if path.suffix == ".json":
            reason = f"not valid JSON: {error.msg}" if error.doc.strip() else "the file is empty"
            raise FileProblems([Problem(path, error.lineno, error.colno, reason)]) from None
    except RecursionError:
        raise FileProblems([Problem(path, 1, 1, TOO_DEEP)]) from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileProblems([Problem(path, line, 1, "not UTF-8 text; save it as UTF-8")]) from None
    return _from_yaml(path, data)


def as_tuple(one_or_many: Json) -> tuple[Json, ...]:
    """For a key that takes one value or a list of them."""
    return tuple(one_or_many) if isinstance(one_or_many, list | tuple) else (one_or_many,)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileProblems([Problem(path, 1, 1, f"cannot be read: {error.strerror}")]) from None
    if len(data) > MAX_BYTES:
        raise FileProblems([Problem(path, 1, 1, f"the file is over {MAX_BYTES >> 20} MiB")])
    return data


def _from_json(path: Path, text: str) -> Document:
    @cache  # Positions cost far more than parsing, and most JSON files never need them.
    def layout() -> Layout | None:
        return Builder(path, json_syntax.events(text).__next__).root()[1]

    value, sound = json_syntax.parse(text)
    if not sound:
        layout()  # raises, with the place of the fault
    return Document(path, value, layout)


def _from_yaml(path: Path, data: bytes) -> Document:
    try:
        value, layout = Builder(path, yaml.CBaseLoader(data).get_event).stream()
    except ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        message = f"{error.reason}; save it as UTF-8, and escape them inside double quotes"
        raise FileProblems([Problem(path, line, 1, message)]) from None
    except yaml.MarkedYAMLError as error:
        raise FileProblems([_syntax_problem(path, data, error)]) from None
    return Document(path, value, lambda: layout)


def _syntax_problem(path: Path, data: bytes, error: yaml.MarkedYAMLError) -> Problem:
    line, column = (mark.line, mark.column) if (mark := error.problem_mark) else (0, 0)
    lines = data.decode(json.detect_encoding(data)).splitlines()
    if line < len(lines) and "\t" in lines[line][: column + 1]:
        return Problem(path, line + 1, column + 1, "a tab is not allowed here; indent with spaces")
    if any("\xa0" in text for text in lines[max(line - 1, 0) : line + 1]):
        return Problem(path, line + 1, column + 1, _NO_BREAK_SPACE)
    if "nesting depth" in str(error.problem):  # Some builds of libyaml stop before we can.
        return Problem(path, line + 1, column + 1, TOO_DEEP)
    message = f"not valid YAML: {error.problem}"
    if error.context_mark and error.context_mark.line != line:
        message += f" ({error.context} from line {error.context_mark.line + 1})"
    hints = [hint for words, hint in _HINTS.items() if words in message]
    return Problem(path, line + 1, column + 1, "; ".join([message, *hints]))
