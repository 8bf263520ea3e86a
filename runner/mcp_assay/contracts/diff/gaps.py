"""A way in which a source schema may allow a value that a target schema does not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from mcp_assay.vocabulary import Json


@dataclass(frozen=True, eq=False)
class Gap:
    # The change in words: if the target is the new schema, and if the source is.
    narrowed: str
    widened: str
    # Values that may show it. They are built only when asked for, and confirmed afterwards.
    examples: Callable[[], Iterable[Json]] = tuple
    # Only a "value" gap is a matter for validators.
    nature: Literal["value", "undeclared", "annotation", "default"] = "value"
    member: str | None = None  # the property that it is about


def differing(subject: str, source: str, target: str) -> tuple[str, str]:
    return f"{subject} was {source}, now {target}", f"{subject} was {target}, now {source}"
