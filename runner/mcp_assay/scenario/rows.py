"""Applies a row of `each`. Rows share every part that holds no `$$row`."""

from pathlib import Path

from mcp_assay.files.limits import MAX_DEPTH, TOO_DEEP, measure
from mcp_assay.files.problems import FileProblems, Keys, Problem
from mcp_assay.scenario.placeholders import ROW, find
from mcp_assay.vocabulary import Json, JsonObject

MAX_ROWS = 10_000
MAX_ROW_VALUES = 2_000_000


class Template:
    """A value with holes, found once for all rows."""

    def __init__(self, value: Json) -> None:
        self.value = value
        found = [(keys, key) for keys, _, key in find(value, (ROW,)) if keys]
        self.holes = {keys: key for keys, key in found if isinstance(key, str)}
        self.malformed = [keys for keys, key in found if not isinstance(key, str)]

    def apply(self, row: JsonObject) -> Json:
        """Leaves a hole as it is if the row lacks its key."""
        root = [self.value]
        copied: set[int] = set()
        for keys, key in self.holes.items():
            if key not in row:
                continue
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
        for length in range(1, len(keys) + 1):
            if keys[:length] in self.holes:
                return self.holes[keys[:length]], *keys[length:]
        return None


class Allowance:
    """Bounds what rows and shared tools can multiply one small file into."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._left = MAX_ROW_VALUES

    def spend(self, value: Json) -> None:
        count, depth = measure(value, self._left)
        self._left -= count
        if self._left < 0 or depth > MAX_DEPTH:
            too_many = f"with every row written out, there are over {MAX_ROW_VALUES:,} values"
            raise FileProblems(
                [Problem(self._path, 1, 1, too_many if self._left < 0 else TOO_DEEP)]
            )
