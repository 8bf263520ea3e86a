"""Files of known deviations: their schema, and the entries that they hold."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from mcp_assay.errors import AssayError
from mcp_assay.files.problems import FileProblems, Problem
from mcp_assay.files.reading import Document, as_tuple, read_yaml
from mcp_assay.results.model import CaseResult, Failure
from mcp_assay.sdks.model import FAMILIES
from mcp_assay.vocabulary import (
    CLIENTS,
    OWN_SERVER,
    REVISIONS,
    SERVERS,
    TRANSPORTS,
    Json,
    JsonObject,
)

FORMAT = 1
SELECTORS = ("rows", "client", "server", "transport", "revisions")

# A case's value for each selector, and the values that an entry allows (None for any).
Place: TypeAlias = tuple[str | None, ...]
Selection: TypeAlias = tuple[tuple[str, ...] | None, ...]


def place_of(case: CaseResult) -> Place:
    return case.row, case.client, case.server, case.transport, case.revision


def selects(selection: Selection, place: Place) -> bool:
    return all(
        allowed is None or value in allowed for allowed, value in zip(selection, place, strict=True)
    )


class Way(Struct, frozen=True, order=True):
    """How a case fails."""

    step: int
    outcome: str
    checks: tuple[str, ...]  # sorted

    @classmethod
    def of(cls, failure: Failure) -> "Way":
        return cls(failure.step, failure.outcome, tuple(sorted(set(failure.checks))))


class Cause(Struct, frozen=True):
    """The deviation to which an entry belongs."""

    reason: str
    link: str | None = None
    file: str = ""


class Entry(Struct, frozen=True):
    """One item of a deviation's `cases`."""

    cause: Cause
    scenario: str
    selection: Selection
    ranges: dict[str, tuple[str, ...]]  # by family; empty for any SDK, or none
    way: Way
    line: int = 0

    @property
    def location(self) -> str:
        return f"{self.cause.file}:{self.line}"

    def covers_release(self, family: str, version: Version) -> bool:
        return not self.ranges or _within(self.ranges.get(family, ()), version)


@cache
def _within(ranges: tuple[str, ...], version: Version) -> bool:
    return any(SpecifierSet(each).contains(version.base_version) for each in ranges)


def _one_or_more(item: JsonObject) -> JsonObject:
    return {"if": {"type": "array"}, "then": {"items": item, "minItems": 1}, "else": item}


def _closed(properties: JsonObject, *required: str) -> JsonObject:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


_TEXT = {"type": "string"}
_SHARED = {
    "rows": _one_or_more(_TEXT),
    "client": _one_or_more({"enum": list(CLIENTS)}),
    "server": _one_or_more({"enum": [*SERVERS, OWN_SERVER]}),
    "transport": _one_or_more({"enum": list(TRANSPORTS)}),
    "revisions": _one_or_more({"enum": list(REVISIONS)}),
    **dict.fromkeys(FAMILIES, _one_or_more(_TEXT)),
}
_FAILS = _closed(
    {
        "step": {"type": "integer", "minimum": 0},
        "outcome": _TEXT,
        "checks": {"type": "array", "items": _TEXT},
    },
    *("step", "outcome", "checks"),
)
_CASE = _closed({"scenario": _TEXT, **_SHARED, "fails": _FAILS}, "scenario", "fails")
_DEVIATION = _closed(
    {
        "reason": {"type": ["string", "null"]},
        "link": _TEXT,
        **_SHARED,
        "cases": {"type": "array", "items": _CASE, "minItems": 1},
    },
    *("reason", "cases"),
)
SCHEMA = _closed(
    {"format": {"const": FORMAT}, "deviations": {"type": "array", "items": _DEVIATION}},
    *("format", "deviations"),
)


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Each file once, with a folder standing for the YAML files in it."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
        if not files:
            raise AssayError(f"{path} has no YAML files")
        found |= {file.resolve(): file for file in files}
    return list(found.values())


def read_entries(files: Sequence[Path]) -> list[Entry]:
    entries: list[Entry] = []
    problems: list[Problem] = []
    for file in files:
        document = read_yaml(file)
        _check_format(document)
        if found := document.check(SCHEMA) or list(_further_problems(document)):
            problems += found
        else:
            entries += _entries(document)
    if problems:
        raise FileProblems(problems)
    return entries


def _check_format(document: Document) -> None:
    stated = document.value.get("format") if isinstance(document.value, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        message = f"format {stated} needs a newer mcp-assay; this one reads format {FORMAT}"
        raise AssayError(str(document.problem(["format"], message)))


def _further_problems(document: Document) -> Iterator[Problem]:
    for number, deviation in enumerate(document.value["deviations"]):
        keys: list[str | int] = ["deviations", number]
        if not (deviation["reason"] or "").strip():
            yield document.problem([*keys, "reason"], "say in words why these cases fail")
        yield from _range_problems(document, keys, deviation)
        for position, case in enumerate(deviation["cases"]):
            yield from _range_problems(document, [*keys, "cases", position], case)


def _range_problems(document: Document, keys: list[str | int], item: Json) -> Iterator[Problem]:
    for family in FAMILIES:
        for text in as_tuple(item.get(family, [])):
            if not _is_range(text):
                message = f'{text!r} is not a range of releases, such as ">=1.10,<2.1" or "==2.2.0"'
                yield document.problem([*keys, family], message)


@cache
def _is_range(text: str) -> bool:
    try:
        return len(SpecifierSet(text)) > 0
    except InvalidSpecifier:
        return False


def _entries(document: Document) -> Iterator[Entry]:
    for number, deviation in enumerate(document.value["deviations"]):
        cause = Cause(deviation["reason"].strip(), deviation.get("link"), str(document.path))
        for position, case in enumerate(deviation["cases"]):
            keys, fails = deviation | case, case["fails"]
            yield Entry(
                cause,
                case["scenario"],
                tuple(as_tuple(keys[name]) if name in keys else None for name in SELECTORS),
                {family: as_tuple(keys[family]) for family in FAMILIES if family in keys},
                Way(fails["step"], fails["outcome"], tuple(sorted(set(fails["checks"])))),
                document.position(["deviations", number, "cases", position])[0],
            )
