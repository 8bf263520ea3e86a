"""Tells the files in a folder of scenarios that are plainly something else."""

import re
from pathlib import Path

from mcp_assay.vocabulary import Json

_OURS = ("deviations", "requirements", "python", "tools")  # Each comes with "format".
_OF_A_SCENARIO = {"title", "steps", "tools", "each", "level", "covers", "revisions", "transports"}
_RESULTS = re.compile(rb'\s*\{\s*"format": ?\d+,\s*"assay":')
_SCENARIO_WORD = re.compile(rb"""\b(steps|expect)["']?\s*:""")


def is_other(path: Path, value: Json) -> bool:
    """Of YAML files, only our own other kinds are. JSON also holds listings, schemas and data."""
    if not isinstance(value, dict):
        items = value if isinstance(value, list) else []
        holds_one = any(isinstance(item, dict) and _has_expect(item.get("steps")) for item in items)
        return _is_json(path) and not holds_one and not _has_expect(value)
    if "steps" not in value and "format" in value and any(key in value for key in _OURS):
        return True
    has_its_keys = len(_OF_A_SCENARIO.intersection(value)) > 1
    return _is_json(path) and not has_its_keys and not any(map(_has_expect, value.values()))


def is_other_unreadable(path: Path) -> bool:
    """For a file that cannot be parsed, such as JSON with comments, or that is too large."""
    try:
        data = path.read_bytes().replace(b"\0", b"") if _is_json(path) else None
    except OSError:
        return False
    return data is not None and bool(_RESULTS.match(data) or not _SCENARIO_WORD.search(data))


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def _has_expect(steps: Json) -> bool:
    """Finds the steps of a scenario even under a misspelt key."""
    return isinstance(steps, list) and any(
        step == "connect" or (isinstance(step, dict) and "expect" in step) for step in steps
    )
