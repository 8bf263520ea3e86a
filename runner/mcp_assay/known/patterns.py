"""The texts of an entry, in which `...` and `[hidden]` stand for any text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from mcp_assay.own_server.secrets import HIDDEN
from mcp_assay.results.noise import NOISE
from mcp_assay.text import clean

ANY = "..."
_WILDCARDS = re.compile(rf"(?:\.{{3,}}|{re.escape(HIDDEN)})+")
_DOTS = re.compile(r"\.{6,}")
# An id or a time that was cut short is no longer recognised as noise.
_CUT_NUMBER = re.compile(r"(?<![\w:-])(?=[a-f]*\d)[\da-fT:-]++\.\.\.$")
_WORDS = re.compile(r"[^\W\d_]+")


def matches(pattern: str, text: str) -> bool:
    """Takes the first occurrence of each literal part, so it never backtracks."""
    first, *rest = _WILDCARDS.split(pattern)
    if not rest:
        return text == pattern
    *middle, last = rest
    position, end = len(first), len(text) - len(last)
    if position > end or not (text.startswith(first) and text.endswith(last)):
        return False
    for part in middle:
        if (position := text.find(part, position, end)) < 0:
            return False
        position += len(part)
    return True


def literal_length(pattern: str) -> int:
    return len(_WILDCARDS.sub("", pattern))


def is_reworded(pattern: str, text: str) -> bool:
    """Whether each of two messages has at least half of the other's words."""
    old, new = (set(_WORDS.findall(each.lower())) for each in (pattern, generalized(text, ())))
    return 2 * len(old & new) >= max(len(old), len(new), 1)


def generalized(text: str, local: Iterable[str], keep_ids: bool = False) -> str:
    """The text on one line, with `...` for its noise and for each of the `local` names."""
    text = NOISE.sub(lambda found: found[0] if keep_ids and found["id"] else ANY, text)
    text = _any_of(frozenset(local)).sub(ANY, text)
    return clean(_DOTS.sub(ANY, text if keep_ids else _CUT_NUMBER.sub(ANY, text)))


@lru_cache
def _any_of(names: frozenset[str]) -> re.Pattern[str]:
    choices = "|".join(map(re.escape, sorted(names - {""}, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![\w.])(?:{choices})(?![\w-]|\.\d)")
