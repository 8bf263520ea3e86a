"""Keeps what can still be checked of a scenario whose shape is wrong in places.

That lets one run of `lint` report mistakes of meaning beside mistakes of shape, without the
follow-on complaints that a broken step or tool would cause.
"""

from collections.abc import Sequence

from mcp_assay.files.problems import Keys
from mcp_assay.vocabulary import Json, JsonObject

_BEAR_ON_NO_STEP = ("title", "level", "covers", "link", "timeout")


def sound_part(data: JsonObject, unsound: Sequence[Keys]) -> JsonObject | None:
    """None if the faults leave too little to go on."""
    if not all(map(_is_local, unsound)):
        return None
    broken = {keys[:2] for keys in unsound}
    sound: JsonObject = {"title": "Untitled"} | {
        key: data[key] for key in data if key not in _BEAR_ON_NO_STEP
    }
    lost_tools = [int(keys[1]) for keys in broken if keys[0] == "tools"]
    for index in lost_tools:
        tool = data["tools"][index]
        if not isinstance(tool, dict) or not isinstance(tool.get("name"), str):
            return None
        sound["tools"] = [*sound["tools"]]
        sound["tools"][index] = {"name": tool["name"]}
    sound["steps"] = []
    for index, step in enumerate(data["steps"]):
        if ("steps", index) in broken and _is(step, "expect"):
            step = {"expect": {"sent": {}}}  # allowed after any step
        elif ("steps", index) in broken or (lost_tools and _is(step, "mutate-schema", "release")):
            break
        sound["steps"].append(step)
    return sound


def _is_local(keys: Keys) -> bool:
    if len(keys) > 1 and isinstance(keys[1], int) and keys[0] in ("tools", "steps"):
        return True
    return bool(keys) and keys[0] in _BEAR_ON_NO_STEP


def _is(step: Json, *kinds: str) -> bool:
    return isinstance(step, dict) and len(step) == 1 and next(iter(step)) in kinds
