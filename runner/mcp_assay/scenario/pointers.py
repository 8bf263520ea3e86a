"""JSON Pointers (RFC 6901) into values that a peer sent."""

import re

from mcp_assay.vocabulary import Json

_INDEX = re.compile(r"0|[1-9][0-9]{0,17}")


def part_at(value: Json, pointer: str, default: Json) -> Json:
    """Unlike jsonpointer, this finds nothing inside a string or at a list's `-`."""
    for token in pointer.split("/")[1:]:
        key = token.replace("~1", "/").replace("~0", "~")
        if isinstance(value, dict) and key in value:
            value = value[key]
        elif isinstance(value, list) and _INDEX.fullmatch(key) and int(key) < len(value):
            value = value[int(key)]
        else:
            return default
    return value
