"""Files of known deviations: their schema, and the entries that they hold."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

from msgspec import Struct
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from mcp_assay.adapters.model import FAMILIES
from mcp_assay.errors import AssayError
from mcp_assay.files.diagnostics import FileProblems, Problem
from mcp_assay.files.read import Document, as_tuple, read_yaml
from mcp_assay.known.failures import FailedStep, Fails, NumberedStep, Wording
from mcp_assay.results.model import CaseResult
from mcp_assay.text import clean
from mcp_assay.vocabulary import (
    CLIENTS,
    OWN_SERVER,
    REVISIONS,
    SERVERS,
    TRANSPORTS,
    Json,
    JsonObject,
)

FORMAT = 2
SELECTOR_KEYS = ("rows", "client", "server", "transport", "revisions")

# A case's value for each of those keys.
Variant: TypeAlias = tuple[str | None, ...]
# The values that an entry allows for each, or None for any.
Selectors: TypeAlias = tuple[tuple[str, ...] | None, ...]


def variant_of(case: CaseResult) -> Variant:
    return case.row, case.client, case.server, case.transport, case.revision


def selects(selectors: Selectors, variant: Variant) -> bool:
    return all(
        allowed is None or value in allowed
        for allowed, value in zip(selectors, variant, strict=True)
    )


class Deviation(Struct, frozen=True):
    reason: str
    link: str | None = None
    file: str = ""
    number: int = 0  # its position in the file


class KnownFailure(Struct, frozen=True):
    """An entry: one item of a deviation's `cases`."""

    deviation: Deviation
    scenario: str
    selectors: Selectors
    ranges: dict[str, tuple[str, ...]]  # by family; empty for any SDK, or none
    fails: Fails
    line: int = 0
    number: int = 0  # its position in `cases`

    @property
    def location(self) -> str:
        return f"{self.deviation.file}:{self.line}"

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
_NUMBERED_STEP = _closed(
    {
        "step": {"type": "integer", "minimum": 0},
        "outcome": _TEXT,
        "checks": {"type": "array", "items": _TEXT},
    },
    *("step", "outcome", "checks"),
)
_WORDING = _one_or_more(_TEXT)
_GOT = {
    "if": {"type": "object"},
    "then": _closed({"any-of": {"type": "array", "items": _WORDING, "minItems": 1}}, "any-of"),
    "else": _WORDING,
}
_FAILED_STEP = _closed(
    {"step": _TEXT, "outcome": _TEXT, "got": {"type": "object", "additionalProperties": _GOT}},
    *("step", "outcome", "got"),
)
# An entry that no results have tested yet keeps the form of format 1 in a migrated file.
_FAILS = {
    "if": {"type": "object", "required": ["checks"]},
    "then": _NUMBERED_STEP,
    "else": _one_or_more(_FAILED_STEP),
}


def _schema(fails: JsonObject) -> JsonObject:
    case = _closed({"scenario": _TEXT, **_SHARED, "fails": fails}, "scenario", "fails")
    deviation = _closed(
        {
            "reason": {"type": ["string", "null"]},
            "link": _TEXT,
            **_SHARED,
            "cases": {"type": "array", "items": case, "minItems": 1},
        },
        *("reason", "cases"),
    )
    return _closed(
        {"format": {"enum": [1, FORMAT]}, "deviations": {"type": "array", "items": deviation}},
        *("format", "deviations"),
    )


_FORMAT_1, _FORMAT_2 = _schema(_NUMBERED_STEP), _schema(_FAILS)


def files_in(paths: Iterable[Path]) -> list[Path]:
    """Each file once, with a folder standing for the YAML files in it."""
    found: dict[Path, Path] = {}
    for path in paths:
        files = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
        if not files:
            raise AssayError(f"{path} has no YAML files")
        found |= {file.resolve(): file for file in files}
    return list(found.values())


def read_entries(files: Sequence[Path]) -> list[KnownFailure]:
    entries: list[KnownFailure] = []
    problems: list[Problem] = []
    for file in files:
        document = read_yaml(file)
        if found := document.check(_schema_for(document)) or list(_further_problems(document)):
            problems += found
        else:
            entries += _entries(document)
    if problems:
        raise FileProblems(problems)
    return entries


def _schema_for(document: Document) -> JsonObject:
    stated = document.value.get("format") if isinstance(document.value, dict) else None
    if isinstance(stated, int) and stated > FORMAT:
        message = f"format {stated} needs a newer mcp-assay; this one reads format {FORMAT}"
        raise AssayError(str(document.problem(["format"], message)))
    return _FORMAT_1 if stated == 1 else _FORMAT_2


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


def _entries(document: Document) -> Iterator[KnownFailure]:
    for number, item in enumerate(document.value["deviations"]):
        deviation = Deviation(item["reason"].strip(), item.get("link"), str(document.path), number)
        for position, case in enumerate(item["cases"]):
            keys = item | case
            yield KnownFailure(
                deviation,
                case["scenario"],
                tuple(as_tuple(keys[name]) if name in keys else None for name in SELECTOR_KEYS),
                {family: as_tuple(keys[family]) for family in FAMILIES if family in keys},
                read_fails(case["fails"]),
                document.position(["deviations", number, "cases", position])[0],
                position,
            )


def read_fails(fails: Json) -> Fails:
    if isinstance(fails, dict) and "checks" in fails:
        return NumberedStep(fails["step"], fails["outcome"], tuple(sorted(set(fails["checks"]))))
    return tuple(
        FailedStep(
            clean(step["step"]),
            step["outcome"],
            tuple(sorted((clean(check), _wordings(got)) for check, got in step["got"].items())),
        )
        for step in as_tuple(fails)
    )


def _wordings(got: Json) -> tuple[Wording, ...]:
    choices = got["any-of"] if isinstance(got, dict) else [got]
    return tuple(sorted(tuple(sorted(map(clean, as_tuple(texts)))) for texts in choices))
