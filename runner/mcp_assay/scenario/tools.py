"""A scenario's tools, and what a `mutate-schema` step makes of one."""

from dataclasses import dataclass, replace

from mcp_assay.files.diagnostics import MAX_DEPTH, MAX_VALUES, measure, quote
from mcp_assay.files.read import as_tuple
from mcp_assay.scenario.placeholders import fill
from mcp_assay.vocabulary import Json, JsonObject


@dataclass(frozen=True, slots=True)
class Native:
    name: str
    path: str | None  # absolute; None for a function that is built into the adapter


@dataclass(frozen=True, slots=True)
class Tool:
    definition: JsonObject  # as on the wire, `inputSchema` included
    handlers: tuple[JsonObject, ...] = ()
    native: dict[str, Native] | None = None  # by language

    @property
    def name(self) -> str:
        return str(self.definition["name"])


class BadPatch(Exception):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


@dataclass(frozen=True, slots=True)
class ToolChange:
    tool: str
    schemas: JsonObject  # by key; None removes one
    patch: list[JsonObject]
    handler: Json
    removes: bool

    def applied_to(self, old: Tool | None) -> Tool:
        """Schemas are replaced or removed first, and then the patch is applied."""
        tool = old or Tool({"name": self.tool, "inputSchema": {"type": "object"}})
        merged = tool.definition | self.schemas
        definition = {k: v for k, v in merged.items() if v is not None or k not in self.schemas}
        handlers = tool.handlers if self.handler is None else as_tuple(self.handler)
        return replace(tool, definition=self._patched(definition), handlers=handlers)

    def _patched(self, definition: JsonObject) -> JsonObject:
        if not self.patch:
            return definition
        from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

        # `fill` copies as a tree, where a deep copy would keep two uses of one row's value as one.
        patched = fill(definition, {})
        for index, operation in enumerate(fill(self.patch, {})):
            try:
                patched = apply_patch(patched, [operation], in_place=True)
            except (JsonPatchException, JsonPointerException, TypeError, LookupError, ValueError):
                place = quote(operation.get("from", operation["path"]))
                raise BadPatch(index, f"cannot {operation['op']} {place}") from None
            if not isinstance(patched, dict) or patched.get("name") != self.tool:
                raise BadPatch(index, "it changes the name; remove the tool and add another")
            count, depth = measure(patched, MAX_VALUES)
            if count > MAX_VALUES or depth > MAX_DEPTH:
                raise BadPatch(index, "it makes the definition too large or too deep")
        return dict(patched)
