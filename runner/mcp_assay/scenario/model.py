"""A scenario as it is played: checked, with defaults filled in and its row applied."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from mcp_assay.files.diagnostics import MAX_DEPTH, MAX_VALUES, Keys, measure, quote
from mcp_assay.vocabulary import Json, JsonObject


@dataclass(frozen=True, slots=True)
class Expect:
    number: int  # position in the file's `steps`, from 1
    line: int
    checks: JsonObject


@dataclass(frozen=True, slots=True)
class Step:
    number: int  # position in the file's `steps`, from 1
    line: int
    kind: str
    argument: Json  # `{}` for a bare word such as `connect`
    expects: tuple[Expect, ...] = ()


@dataclass(frozen=True, slots=True)
class Tool:
    definition: JsonObject  # as on the wire, `inputSchema` included
    handlers: tuple[JsonObject, ...] = ()
    native: dict[str, str] | None = None  # language -> "absolute path:function"

    @classmethod
    def blank(cls, name: str) -> "Tool":
        """What a `mutate-schema` step starts from, for a name that is new."""
        return cls({"name": name, "inputSchema": {"type": "object"}})

    @property
    def name(self) -> str:
        return str(self.definition["name"])


@dataclass(frozen=True, slots=True)
class Scenario:
    name: str
    row: str | None
    path: Path | None  # None for a generated scenario
    title: str
    level: str
    covers: tuple[str, ...]
    link: str | None
    clients: tuple[str, ...]
    servers: tuple[str, ...]  # `(OWN_SERVER,)` exactly when `tools` is None
    revisions: tuple[str, ...]  # oldest first
    transports: tuple[str, ...]  # in order of preference
    tools: tuple[Tool, ...] | None
    page_size: int | None
    replies: tuple[JsonObject, ...]
    timeout: float | None
    steps: tuple[Step, ...]
    skip: str | None = None  # why a generated scenario cannot be played

    @property
    def full_name(self) -> str:
        return self.name if self.row is None else f"{self.name}[{self.row}]"


ROW, SAVED, REQUEST, URL = NAMES = ("$$row", "$$saved", "$$request", "$$url")


def fill(value: Json, functions: Mapping[str, Callable[[Json], Json]]) -> Json:
    """A copy of `value` with each `{NAME: OPERAND}` replaced by `functions[NAME](OPERAND)`.

    Operands are filled first. What a function returns is not searched again.
    """
    if isinstance(value, list):
        return [fill(item, functions) for item in value]
    if not isinstance(value, dict):
        return value
    filled = {key: fill(item, functions) for key, item in value.items()}
    if len(filled) == 1 and (name := next(iter(filled))) in functions:
        return functions[name](filled[name])
    return filled


def find(
    value: Json, names: Collection[str] = NAMES, keys: Keys = ()
) -> Iterator[tuple[Keys, str, Json]]:
    """The place, name and operand of each such placeholder, inner ones first."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(item, dict | list):
                yield from find(item, names, (*keys, key))
            if key in names and len(value) == 1:
                yield keys, str(key), item


def is_placeholder(value: Json) -> bool:
    return isinstance(value, dict) and len(value) == 1 and next(iter(value)) in NAMES


class BadPatch(Exception):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


def mutated(definition: JsonObject, change: JsonObject) -> JsonObject:
    """A new definition: schemas are replaced or removed first, and then `patch` is applied."""
    changed = dict(definition)
    for key in ("inputSchema", "outputSchema"):
        if change.get(key) is not None:
            changed[key] = change[key]
        elif key in change:
            changed.pop(key, None)
    if "patch" not in change:
        return changed

    from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

    # `fill` copies as a tree, where a deep copy would keep two uses of one row's value as one.
    patched = fill(changed, {})
    for index, operation in enumerate(fill(change["patch"], {})):
        try:
            patched = apply_patch(patched, [operation], in_place=True)
        except (JsonPatchException, JsonPointerException, TypeError, LookupError, ValueError):
            place = quote(operation.get("from", operation["path"]))
            raise BadPatch(index, f"cannot {operation['op']} {place}") from None
        if not isinstance(patched, dict) or patched.get("name") != definition["name"]:
            raise BadPatch(index, "it changes the name; remove the tool and add another")
        count, depth = measure(patched, MAX_VALUES)
        if count > MAX_VALUES or depth > MAX_DEPTH:
            raise BadPatch(index, "it makes the definition too large or too deep")
    return dict(patched)
