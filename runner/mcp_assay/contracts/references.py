"""Finds what a `$ref` points at, within the schema and the published metaschemas only."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias
from urllib.parse import unquote, urljoin

from mcp_assay.contracts.dialects import DEFAULT, Dialect, dialect_of, subschemas
from mcp_assay.contracts.schema_problem import SchemaProblem
from mcp_assay.contracts.values import Location, brief
from mcp_assay.vocabulary import Json, JsonObject

# Raises SchemaProblem unless the keywords of one schema object have the right form.
FormCheck: TypeAlias = Callable[[JsonObject, Dialect, Location], None]


@dataclass(frozen=True)
class Place:
    base: str
    dialect: Dialect
    location: Location


class Unresolved(Exception):
    pass


class References:
    """An index of one schema's resources and anchors."""

    def __init__(self, root: Json, check_form: FormCheck) -> None:
        self._check_form = check_form
        self._places: dict[int, Place] = {}
        self._resources: dict[str, Json] = {"": root}
        self._anchors: dict[tuple[str, str], Json] = {}
        # By resource, then by name. `$recursiveAnchor` is the anchor with the empty name.
        self.dynamic_anchors: dict[str, dict[str, Json]] = {}
        self._index(root, Place("", DEFAULT, ()))

    def place_of(self, schema: JsonObject) -> Place:
        return self._places[id(schema)]

    def resolve(self, reference: str, base: str) -> Json:
        address, _, fragment = reference.partition("#")
        uri = _join(base, address)
        resource, fragment = self._resource(uri, reference), unquote(fragment)
        try:
            if fragment and not fragment.startswith("/"):
                return self._anchors[self.place_of(resource).base, fragment]
            return self._follow(resource, fragment)
        except (LookupError, TypeError, ValueError):
            raise Unresolved(f"the $ref {brief(reference)} points at no schema") from None

    def _resource(self, uri: str, reference: str) -> Json:
        if uri not in self._resources:
            from jsonschema_specifications import REGISTRY  # type: ignore[import-untyped]

            if uri not in REGISTRY:
                raise Unresolved(
                    f"the $ref {brief(reference)} points outside the schema, and is never fetched"
                )
            self._resources[uri] = REGISTRY.contents(uri)
            self._index(self._resources[uri], Place(uri, DEFAULT, ()))
        return self._resources[uri]

    def _follow(self, target: Json, fragment: str) -> Json:
        place = self.place_of(target)
        for token in fragment.split("/")[1:]:
            key = token.replace("~1", "/").replace("~0", "~")
            target = target[int(key) if isinstance(target, list) and key.isdigit() else key]
            place = self._places.get(id(target)) or Place(
                place.base, place.dialect, (*place.location, key)
            )
        if not isinstance(target, dict | bool):
            raise TypeError
        self._index(target, place)  # It may lie under a keyword that no dialect knows.
        return target

    def _index(self, top: Json, top_place: Place) -> None:
        pending = [(top, top_place)]
        while pending:
            schema, outer = pending.pop()
            if isinstance(schema, bool) or id(schema) in self._places:
                continue
            dialect = dialect_of(schema, outer.dialect)
            self._check_form(schema, dialect, outer.location)
            base = self._register(schema, dialect, outer.base)
            self._places[id(schema)] = Place(base, dialect, outer.location)
            pending.extend(
                (subschema, Place(base, dialect, (*outer.location, keyword, *below)))
                for keyword, value in schema.items()
                if keyword in dialect.keywords
                for below, subschema in subschemas(keyword, value)
            )

    def _register(self, schema: JsonObject, dialect: Dialect, base: str) -> str:
        """Notes the names that a schema gives itself, and returns its base URI."""
        if dialect.ref_hides_siblings and "$ref" in schema:
            return base
        address, _, anchor = schema.get(dialect.id_keyword, "").partition("#")
        if address:
            base = _join(base, address)
            self._resources[base] = schema
        if not dialect.ref_hides_siblings:
            anchor = schema.get("$anchor", "")
        if anchor:
            self._anchors[base, anchor] = schema
        if dialect.dynamic_ref == "$dynamicRef" and "$dynamicAnchor" in schema:
            self._anchors[base, schema["$dynamicAnchor"]] = schema
            self.dynamic_anchors.setdefault(base, {})[schema["$dynamicAnchor"]] = schema
        if dialect.dynamic_ref == "$recursiveRef" and schema.get("$recursiveAnchor"):
            self.dynamic_anchors.setdefault(base, {}).setdefault("", schema)
        return base


def _join(base: str, address: str) -> str:
    try:
        return urljoin(base, address)
    except ValueError:
        raise SchemaProblem(f"{brief(address)} is not a URI reference") from None
