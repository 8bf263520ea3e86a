"""Applies a row of `each`. Rows share every part that holds no `$$row`."""

from collections.abc import Iterator

from mcp_assay.files.problems import Fault, Keys, did_you_mean, quote
from mcp_assay.scenario.placeholders import ROW, find
from mcp_assay.vocabulary import Json, JsonObject


class Template:
    """A value with holes, found once for all rows."""

    def __init__(self, value: Json) -> None:
        self.value = value
        self.holes = {keys: key for keys, _, key in find(value, (ROW,)) if isinstance(key, str)}

    def gaps(self, row: JsonObject | None) -> Iterator[Fault]:
        """The holes that the row cannot fill."""
        for keys, key in self.holes.items():
            if row is None:
                yield keys, '$$row needs rows, but there is no "each"'
            elif key not in row:
                yield keys, f"the row has no key {quote(key)}{did_you_mean(key, row)}"

    def apply(self, row: JsonObject) -> Json:
        root = [self.value]
        copied: set[int] = set()
        for keys, key in self.holes.items():
            holder: Json = root
            *way, last = (0, *keys)
            for part in way:
                if id(holder[part]) not in copied:
                    holder[part] = holder[part].copy()
                    copied.add(id(holder[part]))
                holder = holder[part]
            holder[last] = row[key]
        return root[0]

    def in_row(self, keys: Keys) -> Keys | None:
        """Where in the row the part at `keys` came from, if it did."""
        for length in range(len(keys) + 1):
            if keys[:length] in self.holes:
                return self.holes[keys[:length]], *keys[length:]
        return None
