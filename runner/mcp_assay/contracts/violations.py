"""Why a value does not fit a schema, in JSON's words rather than Python's."""

from dataclasses import dataclass, replace

from mcp_assay.contracts.graph import NOTHING, Node
from mcp_assay.contracts.values import Location, brief, located
from mcp_assay.vocabulary import Json

_COMPLAINTS = {
    "anyOf": "fits none of the alternatives",
    "const": "is not {}",
    "contains": "has no item that fits contains",
    "enum": "is not one of {}",
    "exclusiveMaximum": "is not less than {}",
    "exclusiveMinimum": "is not greater than {}",
    "maxContains": "has too many items that fit contains (at most {})",
    "maxItems": "has too many items (at most {})",
    "maxLength": "is too long (at most {})",
    "maxProperties": "has too many properties (at most {})",
    "maximum": "is greater than the maximum of {}",
    "minContains": "has too few items that fit contains (at least {})",
    "minItems": "has too few items (at least {})",
    "minLength": "is too short (at least {})",
    "minProperties": "has too few properties (at least {})",
    "minimum": "is less than the minimum of {}",
    "multipleOf": "is not a multiple of {}",
    "not": "fits a schema that it must not",
    "oneOf": "fits more than one alternative",
    "pattern": "does not match the pattern {}",
    "type": "is not of type {}",
    "uniqueItems": "has an item twice",
}


@dataclass(frozen=True)
class Violation:
    location: Location
    keyword: str
    node: Node
    value: Json

    def below(self, location: Location) -> "Violation":
        return replace(self, location=location + self.location) if location else self

    def __str__(self) -> str:
        return located(self.location, self._message())

    def _message(self) -> str:
        node, value = self.node, self.value
        if node is NOTHING:
            return "no value is allowed here"
        if self.keyword == "required":
            missing = next(name for name in node["required"] if name not in value)
            return f"the required property {brief(missing)} is missing"
        if self.keyword == "dependentRequired":
            return next(
                f"the property {brief(needed)} is required beside {brief(name)}"
                for name, needs in node["dependentRequired"].items()
                for needed in needs
                if name in value and needed not in value
            )
        complaint = _COMPLAINTS[self.keyword]
        if "{}" in complaint:
            complaint = complaint.format(brief(node[self.keyword]))
        return f"{brief(value)} {complaint}"
