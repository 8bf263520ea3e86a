"""Translates JSON Schema into Python types, and refuses each keyword that no type can say."""

import itertools
import keyword
from collections.abc import Callable, Container
from dataclasses import dataclass
from types import GenericAlias
from typing import Any, ForwardRef, Literal, Union, get_args, get_origin
from urllib.parse import unquote

import pydantic_core
from pydantic import BaseModel, ConfigDict, Field, create_model

from assay_adapter.channel import JsonObject, Unsupported
from assay_adapter.signatures import scalars
from assay_adapter.signatures.keywords import Keywords, with_options

# The default that pydantic leaves out of schemas and dumps, where `None` would put a null in both.
ABSENT: Any = getattr(pydantic_core, "MISSING", NotImplemented)

_LIST_LIMITS = {"minItems": "min_length", "maxItems": "max_length"}
_DICT_LIMITS = {"minProperties": "min_length", "maxProperties": "max_length"}
_LABELS = {"title": "title", "description": "description", "examples": "examples"}

# `typing` caches forward references by name, so no two may share one.
_forward_names = (f"Cycle{number}" for number in itertools.count())


def is_plain_name(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name) and not name.startswith("_")


def is_model(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def unused_name(name: str, taken: Container[str]) -> str:
    return unused_name(f"{name}_", taken) if name in taken else name


@dataclass(frozen=True)
class Member:
    """A parameter, or a field of a model. Its default is `...` if it is required."""

    name: str
    annotation: Any
    default: Any


class Translator:
    """Translates the parts of one root schema."""

    def __init__(self, root: Any, place: str) -> None:
        self._root = root
        self._place = place
        self._referred: dict[str, Any] = {}
        self._forward: dict[str, Any] = {}
        self._models: list[type[BaseModel]] = []
        # References entered since the nearest model. Only a model can close a cycle.
        self._unbroken: list[str] = []

    def annotation(self, schema: Any, place: str, name: str) -> Any:
        """`name` is for the model, if it takes one."""
        keywords = Keywords(schema, place)
        annotation = self._type(keywords, name)
        labels = keywords.take_as(_LABELS)
        if notes := keywords.take_notes():
            labels["json_schema_extra"] = notes
        keywords.finish()
        return with_options(annotation, labels)

    def reference(self, pointer: str) -> Any:
        if pointer in self._unbroken:
            raise Unsupported(f"no Python signature can say the cycle through `$ref` {pointer}")
        if pointer in self._referred:
            return self._referred[pointer]
        forward = next(_forward_names)
        self._referred[pointer] = ForwardRef(forward)
        self._unbroken.append(pointer)
        name = "Root" if pointer == "#" else pointer.rpartition("/")[2]
        annotation = self.annotation(self._target(pointer), self._place + pointer[1:], name)
        self._unbroken.pop()
        self._referred[pointer] = self._forward[forward] = annotation
        if not is_model(annotation):  # It may hold a forward reference, which only a model can.
            del self._referred[pointer]
        return annotation

    def resolve_cycles(self) -> None:
        for model in self._models:
            model.model_rebuild(_types_namespace=self._forward)

    def members(
        self, keywords: Keywords, may_keep: Callable[[str], bool], alias: str
    ) -> dict[str, Member]:
        """By listed name. One that `may_keep` refuses goes into the `Field` option `alias`."""
        required = keywords.take("required", [])
        properties = keywords.take("properties", {})
        properties = properties | {name: True for name in required if name not in properties}
        members = {}
        for index, (listed, schema) in enumerate(properties.items()):
            default: Any = ... if listed in required else ABSENT
            if default is ABSENT and isinstance(schema, dict) and "default" in schema:
                schema = dict(schema)
                default = schema.pop("default")
            if default is NotImplemented:
                raise Unsupported(f"optional `{listed}` needs a default before pydantic 2.12")
            place = f"{keywords.place}/properties/{listed}"
            annotation = self.annotation(schema, place, listed.title())
            if may_keep(listed):
                members[listed] = Member(listed, annotation, default)
            else:
                name = unused_name(f"field_{index}", properties)
                members[listed] = Member(name, with_options(annotation, {alias: listed}), default)
        return members

    def _target(self, pointer: str) -> Any:
        start, *steps = unquote(pointer).split("/")
        target = {"#": self._root}
        try:
            for step in (start, *steps):
                key: Any = step.replace("~1", "/").replace("~0", "~")
                target = target[int(key) if isinstance(target, list) else key]
        except (LookupError, TypeError, ValueError):
            raise Unsupported(f"no Python signature can say `$ref` {pointer}") from None
        return target

    def _type(self, keywords: Keywords, name: str) -> Any:
        if "$ref" in keywords.left:
            return self.reference(keywords.take("$ref"))
        if "anyOf" in keywords.left:
            return _union(self._each(keywords, "anyOf", name))
        if "oneOf" in keywords.left:
            return _tagged_union(keywords, self._each(keywords, "oneOf", name))
        if "const" in keywords.left or "enum" in keywords.left:
            return scalars.literal(keywords)
        if "type" not in keywords.left:
            return Any
        kinds = keywords.take("type")
        if isinstance(kinds, str):
            return self._kind(kinds, keywords, name)
        if not isinstance(kinds, list) or not kinds or {"integer", "number"} <= set(kinds):
            raise keywords.unsupported("type")
        return _union([self._kind(kind, keywords, name) for kind in kinds])

    def _each(self, keywords: Keywords, key: str, name: str) -> list[Any]:
        return [
            self.annotation(schema, f"{keywords.place}/{key}/{index}", f"{name}{index + 1}")
            for index, schema in enumerate(keywords.take(key))
        ]

    def _kind(self, kind: str, keywords: Keywords, name: str) -> Any:
        match kind:
            case "object":
                return self._object(keywords, name)
            case "array":
                return self._array(keywords, name)
            case "string":
                return scalars.string(keywords)
            case "integer" | "number":
                return scalars.number(kind, keywords)
            case "boolean" | "null":
                return scalars.SCALARS[kind]
        raise keywords.unsupported("type")

    def _array(self, keywords: Keywords, name: str) -> Any:
        # A set would list `uniqueItems`, but it reorders items and drops repeats unasked.
        if keywords.take("uniqueItems"):
            raise keywords.unsupported("uniqueItems")
        items = keywords.take("items", True)
        if "prefixItems" not in keywords.left:
            item = self.annotation(items, f"{keywords.place}/items", f"{name}Item")
            return with_options(GenericAlias(list, item), keywords.take_as(_LIST_LIMITS))
        parts = self._each(keywords, "prefixItems", name)
        most = keywords.take("maxItems", len(parts) if items is False else None)
        if not keywords.take("minItems", 0) == most == len(parts):
            raise Unsupported(f"`prefixItems` at {keywords.place} needs a fixed length as a tuple")
        return GenericAlias(tuple, tuple(parts))

    def _object(self, keywords: Keywords, name: str) -> Any:
        others = keywords.take("additionalProperties")
        place = f"{keywords.place}/additionalProperties"
        if others is not False and not keywords.left.keys() & {"properties", "required"}:
            value = self.annotation(others or True, place, f"{name}Value")
            names = keywords.take("propertyNames", {})
            if not isinstance(names, dict):
                raise keywords.unsupported("propertyNames")
            key = self.annotation(
                {"type": "string"} | names, f"{keywords.place}/propertyNames", name
            )
            return with_options(GenericAlias(dict, (key, value)), keywords.take_as(_DICT_LIMITS))
        unbroken, self._unbroken = self._unbroken, []
        members = self.members(keywords, _is_field_name, "alias").values()
        fields: JsonObject = {each.name: (each.annotation, each.default) for each in members}
        if isinstance(others, dict):
            value = self.annotation(others, place, f"{name}Value")
            fields["__pydantic_extra__"] = (GenericAlias(dict, (str, value)), Field(init=False))
        self._unbroken = unbroken
        # An alias here is the translator's choice, so it must not depend on how the SDK dumps.
        config = ConfigDict(
            serialize_by_alias=True,
            title=keywords.take("title"),
            json_schema_extra=keywords.take_notes() or None,
        )
        if others is not None:
            config["extra"] = "forbid" if others is False else "allow"
        name = name if is_plain_name(name) else "Model"
        doc = keywords.take("description")
        self._models.append(create_model(name, __config__=config, __doc__=doc, **fields))
        return self._models[-1]


def _is_field_name(name: str) -> bool:
    return is_plain_name(name) and not hasattr(BaseModel, name) and not name.startswith("model_")


def _tagged_union(keywords: Keywords, choices: list[Any]) -> Any:
    """Exactly one choice can fit only if each has its own value for one required property."""
    tags = [_tags(choice) if is_model(choice) else {} for choice in choices]
    for name in tags[0] if len(tags) > 1 else ():
        values = [value for each in tags for value in each.get(name, ())]
        if all(name in each for each in tags) and len(set(values)) == len(values):
            return with_options(_union(choices), {"discriminator": name})
    raise keywords.unsupported("oneOf")


def _tags(model: type[BaseModel]) -> dict[str, tuple[Any, ...]]:
    return {
        name: get_args(field.annotation)
        for name, field in model.model_fields.items()
        if field.is_required() and get_origin(field.annotation) is Literal
    }


def _union(choices: list[Any]) -> Any:
    return Union[tuple(choices)]  # noqa: UP007
