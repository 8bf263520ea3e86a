"""The changes of `default`. No validator sees them, yet they change what an absent value means."""

from collections import deque
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from mcp_assay.contracts.diff.alternatives import counterparts, qualified, same, scope
from mcp_assay.contracts.diff.changes import Change
from mcp_assay.contracts.diff.keywords import listed
from mcp_assay.contracts.graph import Node
from mcp_assay.contracts.shapes import Nodes, Shape, conjunction, shapes_of
from mcp_assay.contracts.values import Location, SchemaProblem, identity, pointer
from mcp_assay.vocabulary import Json

_MAX_PLACES = 100_000
_MANY_SHAPES = 8


@dataclass(frozen=True)
class _Place:
    old: Nodes
    new: Nodes
    location: Location = ()
    scopes: tuple[str, ...] = ()
    was_required: bool = False

    def is_same(self) -> bool:
        return len(self.old) == len(self.new) and all(map(same, self.old, self.new))


def default_changes(blank: Change, old: Node, new: Node) -> Iterator[Change]:
    """Walks the places that both versions have, each pair of definitions once."""
    places, seen = deque([_Place(conjunction([old]), conjunction([new]))]), set()
    while places:
        place = places.popleft()
        if (key := (place.old, place.new, place.was_required)) in seen:
            continue
        seen.add(key)
        if len(seen) > _MAX_PLACES:
            yield replace(blank, doubt="its defaults cannot be compared: it has too many places")
            return
        here = replace(blank, place=pointer(place.location))
        try:
            # Pairing many alternatives is slow, so it is spared where nothing changed.
            if len(shapes_of(place.old)) < _MANY_SHAPES or not place.is_same():
                yield from _changed(here, place)
                places.extend(_members(place))
        except SchemaProblem as problem:
            if not place.is_same():
                yield replace(here, doubt=f"its defaults cannot be compared: {problem}")


def _changed(here: Change, place: _Place) -> Iterator[Change]:
    before, after = _defaults(place.old), _defaults(place.new)
    if before.keys() != after.keys():
        doubt = None
        if here.part == "inputSchema" and not place.was_required:
            doubt = "old callers that leave it out may now get something else"
        elif here.part == "outputSchema" and before:
            doubt = "old readers may still fill in the old default"
        what = f"default was {listed(before.values())}, now {listed(after.values())}"
        yield replace(here, what=qualified(what, place.scopes), doubt=doubt)


def _defaults(nodes: Nodes) -> dict[Hashable, Json]:
    """For each alternative the outermost default, which overrides any behind a `$ref`."""
    stated = (value for shape in shapes_of(nodes) for value in shape.all_of("default")[:1])
    return {identity(value): value for value in stated}


def _members(place: _Place) -> Iterator[_Place]:
    for kind in ("object", "array"):
        olds, news = ([s for s in shapes_of(n) if kind in s.kinds] for n in (place.old, place.new))
        # From both sides, since one alternative may have been split into several.
        pairs = [(old, new) for old in olds for new in _likeliest(old, kind, olds, news)]
        pairs += [(old, new) for new in news for old in _likeliest(new, kind, news, olds)]
        for old, new in dict.fromkeys(pairs):
            for key, before, after in _shared(old, new, kind):
                if before or after:
                    within = scope((place.old, old), (place.new, new), kind, key)
                    location, scopes = (*place.location, key), (*within, *place.scopes)
                    yield _Place(before, after, location, scopes, key in old.required)


def _likeliest(shape: Shape, kind: str, rivals: list[Shape], options: list[Shape]) -> list[Shape]:
    if len(rivals) == len(options) == 1:
        return options
    return counterparts(shape, kind, rivals, options)[:1]


def _shared(old: Shape, new: Shape, kind: str) -> Iterator[tuple[str | int, Nodes, Nodes]]:
    if kind == "array":
        prefix = max(old.prefix_length, new.prefix_length)
        for index in range(prefix + 1):
            yield index if index < prefix else "*", old.item(index), new.item(index)
        return
    for name in old.declared:
        if name in new.declared:
            yield name, old.property(name), new.property(name)
    for matching in (set(), *({pattern} for pattern in old.name_patterns | new.name_patterns)):
        yield "*", old.undeclared(matching), new.undeclared(matching)
