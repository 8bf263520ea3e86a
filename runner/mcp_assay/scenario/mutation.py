"""What a `mutate-schema` step makes of a tool's definition."""

from mcp_assay.files.limits import MAX_DEPTH, MAX_VALUES, measure
from mcp_assay.files.problems import quote
from mcp_assay.scenario.placeholders import fill
from mcp_assay.vocabulary import JsonObject


class BadPatch(Exception):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


def mutated(definition: JsonObject, change: JsonObject) -> JsonObject:
    """A new definition: schemas are replaced or removed first, and then `patch` is applied."""
    changed = dict(definition)
    for key in ("inputSchema", "outputSchema"):
        if change.get(key) is not None:
            changed[key] = change[key]
        elif key in change:
            changed.pop(key, None)
    if "patch" not in change:
        return changed

    from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

    # `fill` copies as a tree, where a deep copy would keep two uses of one row's value as one.
    patched = fill(changed, {})
    for index, operation in enumerate(fill(change["patch"], {})):
        try:
            patched = apply_patch(patched, [operation], in_place=True)
        except (JsonPatchException, JsonPointerException, TypeError, LookupError, ValueError):
            place = quote(operation.get("from", operation["path"]))
            raise BadPatch(index, f"cannot {operation['op']} {place}") from None
        if not isinstance(patched, dict) or patched.get("name") != definition["name"]:
            raise BadPatch(index, "it changes the name; remove the tool and add another")
        count, depth = measure(patched, MAX_VALUES)
        if count > MAX_VALUES or depth > MAX_DEPTH:
            raise BadPatch(index, "it makes the definition too large or too deep")
    return dict(patched)
