"""Builds a JSON value, and the position of each part, from YAML parser events.

The parser itself does not recurse, so taking its events one at a time lets us stop at a limit
before a deep or repetitive file has cost anything.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    StreamEndEvent,
)

from mcp_assay.files.limits import MAX_BYTES, MAX_DEPTH, MAX_PROBLEMS, MAX_VALUES, TOO_DEEP
from mcp_assay.files.problems import FileProblems, Problem, did_you_mean, quote
from mcp_assay.files.scalars import resolve
from mcp_assay.vocabulary import Json, JsonObject

# For each key or index of a collection: its line and column, from 0, and the layout of its value.
Layout: TypeAlias = dict[str | int, tuple[int, int, "Layout | None"]]
_Built: TypeAlias = tuple[Json, Layout | None]

_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")


class Builder:
    def __init__(self, path: Path, next_event: Callable[[], Any]) -> None:
        self._path = path
        self._next = next_event
        self._anchors: dict[str, _Built] = {}
        self._problems: list[Problem] = []
        self._values = 0
        self._repeated_text = 0

    def stream(self) -> _Built:
        """The only document of a YAML stream."""
        self._next()
        start = self._next()
        if type(start) is StreamEndEvent:
            raise FileProblems([Problem(self._path, 1, 1, "the file is empty")])
        built = self.root()
        self._next()
        while type(start := self._next()) is not StreamEndEvent:
            # A `---` that only closes the file starts an empty document, which is harmless.
            if getattr(self._next(), "value", None) != "":
                self._stop(start, "a second document starts here; keep one to a file")
            self._next()
        return built

    def root(self) -> _Built:
        built = self._node(self._next(), 0)
        if self._problems:
            raise FileProblems(self._problems)
        return built

    def _node(self, event: Any, depth: int) -> _Built:
        kind = type(event)
        if kind is AliasEvent:
            return self._alias(event, depth)
        self._count(event, depth)
        if event.tag and not (kind is ScalarEvent and event.tag in _TEXT_TAGS):
            self._note(
                event, f"the tag {quote(event.tag)} is not supported; quote it if it is text"
            )
        built: _Built
        if kind is ScalarEvent:
            built = self._scalar(event), None
        elif kind is MappingStartEvent:
            built = self._mapping(event, depth + 1)
        else:
            built = self._sequence(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _scalar(self, event: Any) -> Json:
        if event.style or event.tag:
            return event.value
        try:
            return resolve(event.value)
        except ValueError as error:
            self._note(event, str(error))
            return None

    def _sequence(self, depth: int) -> _Built:
        items: list[Json] = []
        layout: Layout = {}
        while type(event := self._next()) is not SequenceEndEvent:
            item, inner = self._node(event, depth)
            layout[len(items)] = (event.start_mark.line, event.start_mark.column, inner)
            items.append(item)
        return items, layout

    def _mapping(self, start: Any, depth: int) -> _Built:
        mapping: JsonObject = {}
        layout: Layout = {}
        written: set[str] = set()
        while type(event := self._next()) is not MappingEndEvent:
            mark = event.start_mark
            if type(event) is not ScalarEvent or event.tag or event.anchor:
                self._stop(event, "a key must be plain or quoted text")
            key = event.value  # As written: JSON has no keys but text.
            if key in written:
                self._note(event, f"the key {quote(key)} is repeated")
            written.add(key)
            following = self._next()
            value, inner = self._node(following, depth)
            if value is None and start.flow_style and getattr(following, "value", None) == "":
                self._note(
                    event,
                    f"the key {quote(key)} has no value; inside {{ }}, put a space after each "
                    "colon and quote text that holds a comma",
                )
            if key == "<<" and not event.style:
                self._merge(event, (value, inner), mapping, layout)
            else:
                mapping[key] = value
                layout[key] = (mark.line, mark.column, inner)
        return mapping, layout

    def _merge(self, event: Any, built: _Built, mapping: JsonObject, layout: Layout) -> None:
        value, inner = built
        sources = [built]
        if isinstance(value, list) and inner is not None:
            sources = [(item, inner[index][2]) for index, item in enumerate(value)]
        for source, places in sources:
            if not isinstance(source, dict) or places is None:
                self._note(event, "<< takes a mapping or a list of mappings")
                continue
            for key in source:
                mapping.setdefault(key, source[key])
                layout.setdefault(key, places[key])

    def _alias(self, event: Any, depth: int) -> _Built:
        if event.anchor not in self._anchors:
            hint = did_you_mean(event.anchor, self._anchors)
            self._stop(
                event, f"no anchor {quote(event.anchor)} is complete before this alias{hint}"
            )
        value, layout = self._anchors[event.anchor]
        return self._copy(value, event, depth), layout

    def _copy(self, value: Json, alias: Any, depth: int) -> Json:
        """A copy, so that a patch to one use of an anchor cannot change another."""
        self._count(alias, depth)
        if isinstance(value, list):
            return [self._copy(item, alias, depth + 1) for item in value]
        if isinstance(value, dict):
            self._repeat(alias, sum(map(len, value)))
            return {key: self._copy(item, alias, depth + 1) for key, item in value.items()}
        if isinstance(value, str):
            self._repeat(alias, len(value))
        return value

    def _count(self, event: Any, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            self._stop(event, TOO_DEEP)
        if self._values > MAX_VALUES:
            self._stop(event, f"the file has more than {MAX_VALUES:,} values, counting aliases")

    def _repeat(self, alias: Any, characters: int) -> None:
        self._repeated_text += characters
        if self._repeated_text > MAX_BYTES:
            self._stop(alias, f"aliases repeat more than {MAX_BYTES >> 20} MiB of text")

    def _note(self, event: Any, message: str) -> None:
        mark = event.start_mark
        self._problems.append(Problem(self._path, mark.line + 1, mark.column + 1, message))
        if len(self._problems) == MAX_PROBLEMS:
            raise FileProblems(self._problems)

    def _stop(self, event: Any, message: str) -> NoReturn:
        self._note(event, message)
        raise FileProblems(self._problems)
