"""What is wrong with a file, and where."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from mcp_assay.errors import AssayError
from mcp_assay.text import clip
from mcp_assay.vocabulary import Json

Keys = tuple[str | int, ...]
Fault = tuple[Keys, str]  # a place in a value, and what is wrong there

_LONGEST_QUOTE = 60
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    path: Path
    line: int  # from 1
    column: int  # from 1
    message: str

    def __str__(self) -> str:
        text = f"{self.path}:{self.line}:{self.column}: {self.message}"
        return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


class FileProblems(AssayError):
    """Every problem found, once each, in order of position."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        count = [f"{len(self.problems)} problems"] if len(self.problems) > 1 else []
        return "\n".join([*count, *map(str, self.problems)])


def quote(value: Json) -> str:
    """A value as JSON, cut short enough for one line of a message."""
    return clip(json.dumps(value, ensure_ascii=False), _LONGEST_QUOTE)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """The end of a message that offers the nearest choice, or nothing if none is near."""
    by_lower_case = {choice.lower(): choice for choice in choices}
    nearest = get_close_matches(word[:200].lower(), by_lower_case, n=1, cutoff=0.7)
    return f"; did you mean {quote(by_lower_case[nearest[0]])}?" if nearest else ""
