"""Bounds on one file. Past any of them it is refused."""

from mcp_assay.vocabulary import Json

MAX_BYTES = 16 * 1024 * 1024  # of the file, and of the text that its aliases repeat
MAX_VALUES = 500_000  # in YAML, with aliases written out
MAX_DEPTH = 100
MAX_PROBLEMS = 100  # after which a check stops looking for more

TOO_DEEP = f"values are nested more than {MAX_DEPTH} deep"


def measure(value: Json, most: int) -> tuple[int, int]:
    """How many values there are and how deep they go. It stops once past `most` or `MAX_DEPTH`."""
    count, depth = 1, 0
    level = [value] if isinstance(value, dict | list) else []
    while depth <= MAX_DEPTH and (children := sum(map(len, level))):
        count, depth = count + children, depth + 1
        if count > most:
            break
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
    return count, depth
