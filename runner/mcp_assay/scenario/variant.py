"""One row of a scenario file as plain data, and the way back from each part to its line."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from mcp_assay.files.problems import Fault, FileProblems, Keys, Problem, quote
from mcp_assay.files.reading import Document
from mcp_assay.scenario.neighbours import BadReference, Neighbours
from mcp_assay.scenario.rows import Template
from mcp_assay.vocabulary import Json, JsonObject


class Variant:
    """Raises `FileProblems` if the row or a shared tool cannot be put in place."""

    def __init__(
        self, document: Document, template: Template, row: str | None, neighbours: Neighbours
    ) -> None:
        self.row = row
        self.row_keys_used = set(template.holes.values())
        self._document = document
        self._template = template
        self._values: JsonObject | None = None if row is None else document.value["each"][row]
        # By index in `tools`: the shared file, key and tool, and the keys written beside `from`.
        self._shared: dict[str | int, tuple[Document, str, Template, JsonObject]] = {}
        self.data: JsonObject = self._apply(template, document, ())
        if isinstance(tools := self.data.get("tools"), list):
            whole = [self._expand(index, tool, neighbours) for index, tool in enumerate(tools)]
            self.data = {**self.data, "tools": whole}

    def refuse(self, faults: Iterable[Fault]) -> None:
        if problems := [self._problem(keys, message) for keys, message in faults]:
            raise FileProblems(problems)

    def line(self, keys: Keys) -> int:
        document, place = self._origin(keys)
        return document.position(place)[0]

    def folder(self, keys: Keys) -> Path:
        """Of the file in which this part was written."""
        return self._origin(keys)[0].path.parent

    def _apply(self, template: Template, document: Document, at: Keys) -> Json:
        problems = [
            document.problem((*at, *keys), message)
            if self.row is None
            else self._document.problem(("each", self.row), message)
            for keys, message in template.gaps(self._values)
        ]
        if problems:
            raise FileProblems(problems)
        return template.apply(self._values or {})

    def _expand(self, index: int, tool: Json, neighbours: Neighbours) -> Json:
        reference = tool.get("from") if isinstance(tool, dict) else None
        if not isinstance(reference, str) or ":" not in reference:
            return tool
        try:
            document, key, template = neighbours.tool(self._document.path.parent, reference)
        except BadReference as error:
            raise FileProblems([self._problem(("tools", index, "from"), str(error))]) from None
        own = {name: value for name, value in tool.items() if name != "from"}
        if template.holes and any(keys and keys[0] in own for keys in template.holes):
            template = Template({k: v for k, v in template.value.items() if k not in own})
        self._shared[index] = document, key, template, own
        self.row_keys_used.update(template.holes.values())
        base = self._apply(template, document, (key,))
        return {"name": key, **base, **own} if isinstance(base, dict) else base

    def _origin(self, keys: Keys) -> tuple[Document, Keys]:
        document, template, at, rest = self._document, self._template, keys[:0], keys
        if len(keys) > 2 and keys[0] == "tools" and keys[1] in self._shared:
            shared, key, shared_template, own = self._shared[keys[1]]
            if keys[2] not in own:
                document, template, at, rest = shared, shared_template, (key,), keys[2:]
        if self.row is not None and (in_row := template.in_row(rest)):
            return self._document, ("each", self.row, *in_row)
        return document, (*at, *rest)

    def _problem(self, keys: Keys, message: str) -> Problem:
        document, place = self._origin(keys)
        return document.problem(place, message)


def name_rows(by_row: dict[str | None, list[Problem]], rows: int) -> list[Problem]:
    """Each problem once, naming a row if it does not arise in all of them."""
    arises_in: dict[Problem, list[str | None]] = {}
    for row, problems in by_row.items():
        for problem in problems:
            arises_in.setdefault(problem, []).append(row)
    return [
        problem
        if len(names) == rows
        else replace(problem, message=f"in row {quote(names[0])}: {problem.message}")
        for problem, names in arises_in.items()
    ]
