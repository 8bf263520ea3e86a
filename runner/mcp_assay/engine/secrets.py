"""Keeps the values of `--env` and `--header` out of everything that a run writes."""

import json
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from urllib.parse import quote

HIDDEN = "[hidden]"
# This much of a secret gives it away, even where some message has cut off the rest.
_TELLTALE = 8
# A server quotes it in an error, puts that in JSON text, and we show that text as JSON.
_QUOTING_DEPTH = 3


class Secrets:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        spellings = {
            form for secret in secrets for form in (secret, quote(secret, errors="replace"))
        }
        for _ in range(_QUOTING_DEPTH):
            spellings |= {quoted[1:-1] for text in spellings for quoted in _quotings(text)}
        self._endings: defaultdict[str, list[str]] = defaultdict(list)
        for spelling in sorted(spellings, key=len, reverse=True):
            self._endings[spelling[:_TELLTALE]].append(spelling[_TELLTALE:])

    def __bool__(self) -> bool:
        return bool(self._endings)

    def hide(self, text: str) -> str:
        for start, endings in self._endings.items():
            first, *rests = text.split(start)
            kept = (rest[max(_shared(rest, ending) for ending in endings) :] for rest in rests)
            text = HIDDEN.join((first, *kept))
        return text


def _quotings(text: str) -> tuple[str, ...]:
    return repr(text), json.dumps(text), json.dumps(text, ensure_ascii=False)


def _shared(first: str, second: str) -> int:
    """How many characters they begin with in common."""
    return sum(takewhile(bool, map(eq, first, second)))
