"""Puts back the comments that a rewrite drops.

ruamel.yaml ties a comment to the value before it, so replacing one entry takes away the comment
above the next. It also drops comments inside brackets and above `---`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from ruamel.yaml import YAML
from ruamel.yaml.tokens import ScalarToken

# The number of a deviation, followed for an entry by its number in `cases`.
Position: TypeAlias = tuple[int, ...]


def restored(old: str, new: str, moved: Mapping[Position, Position]) -> str:
    """Each missing comment goes above its entry or deviation, or else above the next that is left.

    `moved` gives the new position of each that is left.
    """
    present = Counter(comment for comment, _ in _comments(new))
    starts, new_starts = _starts(old), _starts(new)
    lines = new.split("\n")
    missing = defaultdict(list)
    for comment, about in _comments(old):
        present[comment] -= 1
        if present[comment] >= 0:
            continue
        if owner := max((each for each in starts if starts[each] <= about), default=None):
            left = min((each for each in moved if each >= owner), default=None)
            missing[new_starts[moved[left]] if left else len(lines) - 1].append(comment)
        else:
            missing[0].append(comment)
    for number, comments in missing.items():
        margin = lines[number].removesuffix(lines[number].lstrip())
        lines[number] = "".join(f"{margin}{each}\n" for each in comments) + lines[number]
    return "\n".join(lines)


def _comments(text: str) -> Iterator[tuple[str, int]]:
    """Each comment and the line that it is about: its own, or the next that has a value."""
    code = list(text)
    for token in YAML(typ="safe", pure=True).scan(text):
        if isinstance(token, ScalarToken):
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):  # Its first line may have a comment.
                start = text.find("\n", start)
            code[start:end] = re.sub(r"\S", "x", text[start:end])
    waiting: list[str] = []
    lines = "".join(code).split("\n")
    for number, line in enumerate(lines):
        value, mark, comment = line.partition("#")
        waiting += [mark + comment.rstrip()] if mark else []
        if value.strip():
            yield from ((each, number) for each in waiting)
            waiting = []
    yield from ((each, len(lines)) for each in waiting)


def _starts(text: str) -> dict[Position, int]:
    """The line of each deviation and entry. What follows the last has a position too."""
    deviations = YAML().load(text)["deviations"]
    starts: dict[Position, int] = {(len(deviations),): text.count("\n") + 1}
    for number, deviation in enumerate(deviations):
        starts[number,] = deviations.lc.item(number)[0]
        for position in range(len(deviation["cases"])):
            starts[number, position] = deviation["cases"].lc.item(position)[0]
    return starts
