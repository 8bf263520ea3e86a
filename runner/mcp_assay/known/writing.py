"""Writes entries as a file of known deviations, in a layout that is short and easy to review."""

import json
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from textwrap import indent

from mcp_assay.files.scalars import reads_as_text
from mcp_assay.files.writing import dump_yaml, write_atomically
from mcp_assay.known.format import FORMAT, SELECTORS, Entry, Way
from mcp_assay.text import clean, clip

_WIDTH = 100
_PLAIN = re.compile(r"\w[\w./-]*( -?\w+)?", re.ASCII)


def render(deviations: Sequence[Sequence[Entry]], hints: Mapping[tuple[str, Way], str]) -> str:
    """The entries of a deviation share a cause. A hint is put above those that lack a reason."""
    if not deviations:
        return f"format: {FORMAT}\ndeviations: []\n"
    blocks = ("\n".join(_deviation(entries, hints)) + "\n" for entries in deviations)
    return f"format: {FORMAT}\ndeviations:\n" + "\n".join(blocks)


def _deviation(entries: Sequence[Entry], hints: Mapping[tuple[str, Way], str]) -> Iterator[str]:
    cause = entries[0].cause
    head = {"reason": cause.reason} | ({"link": cause.link} if cause.link else {})
    yield "  - " + indent(dump_yaml(head), "    ").strip()
    keys = [_keys(entry) for entry in entries]
    shared = {name: own for name, own in keys[0].items() if all(k.get(name) == own for k in keys)}
    for name, values in shared.items():
        yield from _wrapped(f"    {name}: ", values)
    yield "    cases:"
    for entry, own in zip(entries, keys, strict=True):
        if not cause.reason and (hint := hints.get((entry.scenario, entry.way))):
            yield f"      # {clip(clean(hint), 2 * _WIDTH)}"
        yield f"      - scenario: {_scalar(entry.scenario)}"
        for name in (name for name in own if name not in shared):
            yield from _wrapped(f"        {name}: ", own[name])
        way = entry.way
        checks = ", ".join(map(_scalar, way.checks))
        how = f"step: {way.step}, outcome: {_scalar(way.outcome)}, checks: [{checks}]"
        yield f"        fails: {{{how}}}"


def _keys(entry: Entry) -> dict[str, tuple[str, ...]]:
    chosen = zip(SELECTORS, entry.selection, strict=True)
    return dict(sorted(entry.ranges.items())) | {name: own for name, own in chosen if own}


def _wrapped(start: str, values: Sequence[str]) -> Iterator[str]:
    items = list(map(_scalar, values))
    if len(items) == 1:
        yield start + items[0]
        return
    line = f"{start}[{items[0]}"
    for item in items[1:]:
        if len(line) + len(item) + len(", ]") > _WIDTH:
            yield line + ","
            line = " " * (len(start) + 1) + item
        else:
            line += f", {item}"
    yield line + "]"


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and reads_as_text(text):
        return text
    # Unlike JSON, YAML escapes a character beyond 16 bits as a whole.
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in quoted)


def rewrite(path: Path, old: Sequence[Entry], new: Sequence[Entry]) -> bool:
    """Replace a file's entries, if they differ, keeping the comment at its top."""
    if Counter(map(_meaning, old)) == Counter(map(_meaning, new)):
        return False
    data = path.read_bytes()
    lines = data.decode(json.detect_encoding(data)).splitlines()
    header = "".join(f"{line}\n" for line in takewhile(lambda line: line[:1] in "#", lines))
    write_atomically(path, (header + render(by_cause(new, old), {})).encode())
    return True


def by_cause(entries: Sequence[Entry], order: Sequence[Entry]) -> list[list[Entry]]:
    """Deviations, in the order that their causes have in `order`, and then the unexplained.

    Those are grouped by scenario and releases, as a guess at what one reason will cover.
    """
    groups: dict[object, list[Entry]] = {entry.cause: [] for entry in order}
    for entry in entries:
        guess = entry.scenario, *sorted(entry.ranges.items())
        groups.setdefault(entry.cause if entry.cause.reason else guess, []).append(entry)
    return [group for group in groups.values() if group]


def _meaning(entry: Entry) -> Hashable:
    keys = frozenset((name, frozenset(values)) for name, values in _keys(entry).items())
    return entry.cause, entry.scenario, entry.way, keys
