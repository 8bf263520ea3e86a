"""Keeps count of a schema's keywords, so that none is passed over in silence."""

from typing import Annotated, Any

from pydantic import Field

from assay_adapter.channel import JsonObject, Unsupported

# These assert nothing, so listing them is all there is to do. The same goes for `x-` keywords.
_NOTES = ("$comment", "default", "deprecated", "readOnly", "writeOnly")


class Keywords:
    """The keywords of one schema that have yet to be translated."""

    def __init__(self, schema: Any, place: str) -> None:
        self.place = place
        if schema is not True and not isinstance(schema, dict):
            raise Unsupported(f"no Python signature can say the schema at {place}")
        self.left: JsonObject = {} if schema is True else dict(schema)
        # Definitions count where they are referred to.
        self.take("$defs")
        self.take("definitions")

    def take(self, name: str, default: Any = None) -> Any:
        return self.left.pop(name, default)

    def take_as(self, names: dict[str, str]) -> JsonObject:
        return {new: self.take(name) for name, new in names.items() if name in self.left}

    def take_notes(self) -> JsonObject:
        names = [name for name in self.left if name in _NOTES or name.startswith("x-")]
        return {name: self.take(name) for name in names}

    def unsupported(self, name: str) -> Unsupported:
        return Unsupported(f"no Python signature can say `{name}` at {self.place}")

    def finish(self) -> None:
        if self.left:
            raise self.unsupported(next(iter(self.left)))


def with_options(annotation: Any, options: JsonObject) -> Any:
    return Annotated[annotation, Field(**options)] if options else annotation
