"""Loads scenario files, refusing every mistake that could otherwise turn into a pass."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from mcp_assay.files.checking import faults as schema_faults
from mcp_assay.files.problems import Fault, FileProblems, Problem, did_you_mean, quote
from mcp_assay.files.reading import Document, read_yaml
from mcp_assay.scenario import requirements
from mcp_assay.scenario.assembly import assemble, written_steps
from mcp_assay.scenario.cast import cast_faults
from mcp_assay.scenario.contents import Contents
from mcp_assay.scenario.discovery import discover
from mcp_assay.scenario.model import Scenario
from mcp_assay.scenario.neighbours import Neighbours
from mcp_assay.scenario.rows import Template
from mcp_assay.scenario.story import story_faults
from mcp_assay.scenario.variant import Variant, name_rows
from mcp_assay.vocabulary import JsonObject

SCHEMA = Path(__file__).with_name("schema.json")
MAX_ROWS = 10_000


def load(paths: Sequence[Path]) -> list[Scenario]:
    """One scenario for each row of each file. Raises `FileProblems` with every problem."""
    scenarios: list[Scenario] = []
    problems: list[Problem] = []
    neighbours = Neighbours()
    for name, path in discover(paths, problems).items():
        try:
            scenarios += _scenarios(name, path, read_yaml(path), neighbours)
        except FileProblems as error:
            problems += error.problems
    if problems:
        raise FileProblems(problems)
    return scenarios


def from_data(name: str, data: JsonObject) -> list[Scenario]:
    """A generated scenario, held to the same rules as a file."""
    return _scenarios(name, None, Document(Path(name), data), Neighbours())


@cache
def _schema() -> JsonObject:
    schema: JsonObject = json.loads(SCHEMA.read_bytes())
    return schema


@cache
def _outline_schema() -> JsonObject:
    """As much as must be sound before rows can be applied."""
    each = _schema()["properties"]["each"]
    return {"type": "object", "properties": {"each": each}}


def _scenarios(
    name: str, path: Path | None, document: Document, neighbours: Neighbours
) -> list[Scenario]:
    if problems := document.check(_outline_schema()):
        raise FileProblems(problems)
    rows = document.value.get("each", [None])
    template = Template({key: value for key, value in document.value.items() if key != "each"})
    contents = Contents()
    scenarios: list[Scenario] = []
    by_row: dict[str | None, list[Problem]] = {}
    for row in rows:
        try:
            variant = Variant(document, template, row, neighbours)
            variant.refuse(schema_faults(variant.data, _schema()))
            faults: list[Fault] = []
            scenario = assemble(name, path, variant, neighbours, faults)
            faults += _overall_faults(scenario, variant, document)
            faults += cast_faults(scenario, variant.data)
            faults += story_faults(scenario)
            faults += contents.faults(variant.data)
            variant.refuse(faults)
            scenarios.append(scenario)
        except FileProblems as error:
            by_row[row] = error.problems
    if by_row:
        raise FileProblems(name_rows(by_row, len(rows)))
    return scenarios


def _overall_faults(scenario: Scenario, variant: Variant, document: Document) -> Iterator[Fault]:
    if all(kind != "expect" for _, kind, _ in written_steps(variant.data)):
        yield ("steps",), 'there is no "expect", so nothing would be judged'
    for index, rule in enumerate(scenario.covers):
        if rule not in (known := requirements.identifiers()):
            yield ("covers", index), f"unknown requirement {quote(rule)}{did_you_mean(rule, known)}"
    if variant.row is not None:
        for key in document.value["each"][variant.row].keys() - variant.row_keys_used:
            yield ("each", variant.row, key), f"no $$row uses {quote(key)}, so it has no effect"
