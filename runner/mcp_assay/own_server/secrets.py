"""Keeps the values of `--env` and `--header` out of everything that a run writes."""

import json
from collections.abc import Iterable
from urllib.parse import quote

HIDDEN = "[hidden]"
# This much of a secret gives it away, even where a message of ours has cut off the rest.
_TELLTALE = 8
_CUT = "..."
# A server quotes it in an error, puts that in JSON text, and we show that text as JSON.
_QUOTING_DEPTH = 3


class Secrets:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self.values = tuple(secrets)
        spellings = {
            form for secret in self.values for form in (secret, quote(secret, errors="replace"))
        }
        for _ in range(_QUOTING_DEPTH):
            spellings |= {quoted[1:-1] for text in spellings for quoted in _quotings(text)}
        self._spellings = sorted(spellings, key=len, reverse=True)

    def __bool__(self) -> bool:
        return bool(self._spellings)

    def hide(self, text: str) -> str:
        for spelling in self._spellings:
            text = text.replace(spelling, HIDDEN)
        for spelling in self._spellings:
            if spelling[:_TELLTALE] in text:
                text = _CUT.join(_without_start(piece, spelling) for piece in text.split(_CUT))
        return text


def _without_start(text: str, secret: str) -> str:
    """The text, less any start of the secret that it ends with."""
    for length in range(min(len(text), len(secret)), _TELLTALE - 1, -1):
        if text.endswith(secret[:length]):
            return text[:-length] + HIDDEN
    return text


def _quotings(text: str) -> tuple[str, ...]:
    return repr(text), json.dumps(text), json.dumps(text, ensure_ascii=False)
