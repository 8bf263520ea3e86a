"""Checks what is inside each tool, reply and step: matchers, placeholders and numbers."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from mcp_assay.files.problems import Fault, Keys, did_you_mean, quote
from mcp_assay.scenario.assembly import written_steps
from mcp_assay.scenario.operands import header_faults, matcher_faults
from mcp_assay.scenario.placeholders import REQUEST, SAVED, URL
from mcp_assay.vocabulary import Json, JsonObject

_MISPLACED = {
    SAVED: "$$saved belongs in steps",
    REQUEST: '$$request belongs in "replies"',
    URL: "$$url belongs in tools and steps",
}
_ALLOWED = {"tools": (URL,), "handler": (URL,), "replies": (REQUEST,)}
_IN_STEPS = (SAVED, URL)


@dataclass(frozen=True, slots=True)
class _Part:
    value: Json  # held so that its id stays its own
    faults: list[Fault]
    placeholders: list[tuple[Keys, str, Json]]


class Contents:
    """Looks once at each part that the rows of a file share."""

    def __init__(self) -> None:
        self._parts: dict[tuple[str, int], _Part] = {}

    def faults(self, data: JsonObject) -> Iterator[Fault]:
        saved: set[str] = set()
        has_url = False
        counts_fetches: list[Keys] = []
        for at, kind, value in _parts_of(data):
            part = self._part(kind, value)
            yield from (((*at, *keys), message) for keys, message in part.faults)
            for keys, name, operand in part.placeholders:
                has_url |= name == URL
                if name not in _ALLOWED.get(kind, _IN_STEPS):
                    yield (*at, *keys), _MISPLACED[name]
                elif name == SAVED and isinstance(operand, str) and operand not in saved:
                    hint = did_you_mean(operand, saved)
                    yield (*at, *keys), f"no step before this one saves {quote(operand)}{hint}"
            if kind == "save":
                saved.update(value)
            elif kind == "expect" and _counts_fetches(value):
                counts_fetches.append((*at, "fetches"))
        if not has_url:
            yield from (
                (at, "there is no $$url whose fetches could count") for at in counts_fetches
            )

    def _part(self, kind: str, value: Json) -> _Part:
        if (kind, id(value)) not in self._parts:
            part = self._parts[kind, id(value)] = _Part(value, list(_matchers(kind, value)), [])
            _scan(value, (), kind, part)
        return self._parts[kind, id(value)]


def _parts_of(data: JsonObject) -> Iterator[tuple[Keys, str, Json]]:
    for index, tool in enumerate(data.get("tools", ())):
        for key, value in tool.items():
            if isinstance(value, dict | list | float):
                yield ("tools", index, key), "handler" if key == "handler" else "tools", value
    for index, reply in enumerate(data.get("replies", ())):
        yield ("replies", index), "replies", reply
    for index, kind, argument in written_steps(data):
        if argument:
            yield ("steps", index, kind), kind, argument


def _scan(value: Json, at: Keys, kind: str, part: _Part) -> None:
    if isinstance(value, float) and not math.isfinite(value) and not _is_returned(kind, at):
        part.faults.append((at, ".nan and .inf are allowed only in what a handler returns"))
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if key in _MISPLACED:
                part.placeholders.append((at, str(key), item))
            if isinstance(item, dict | list | float):
                _scan(item, (*at, key), kind, part)


def _is_returned(kind: str, at: Keys) -> bool:
    way = [kind, *(key for key in at if isinstance(key, str))]
    way = way[1:] if kind == "mutate-schema" else way
    return way[:2] in (["handler", "returns"], ["handler", "result"])


def _counts_fetches(checks: JsonObject) -> bool:
    return "fetches" in checks or any(map(_counts_fetches, checks.get("any-of", ())))


def _matchers(kind: str, value: Json) -> Iterator[Fault]:
    if kind == "expect":
        yield from _expectation(value, ())
    elif kind == "handler":
        yield from _handlers(value, ())
    elif kind == "mutate-schema":
        yield from _handlers(value.get("handler", []), ("handler",))
    elif kind == "replies":
        yield from matcher_faults(value.get("when"), ("when",))
    elif kind == "wait":
        for side, matcher in value.items():
            yield from matcher_faults(matcher, (side,))


def _handlers(written: Json, at: Keys) -> Iterator[Fault]:
    if isinstance(written, dict):
        yield from matcher_faults(written.get("when"), (*at, "when"))
        return
    for index, handler in enumerate(written):
        yield from _handlers(handler, (*at, index))
        if index and "when" not in written[index - 1]:
            yield (*at, index), 'this can never run: the handler before it has no "when"'


def _expectation(checks: JsonObject, at: Keys) -> Iterator[Fault]:
    for name, check in checks.items():
        if name == "any-of":
            for index, choice in enumerate(check):
                yield from _expectation(choice, (*at, name, index))
        else:
            yield from matcher_faults(check, (*at, name))
        if name == "http":
            yield from header_faults(check, (*at, name))
        elif name in ("wire", "history"):
            yield from header_faults(check.get("http"), (*at, name, "http"))
