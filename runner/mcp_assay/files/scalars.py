"""YAML 1.2's core schema: what a scalar without quotes means."""

import math
import re

from mcp_assay.vocabulary import Json

_WORDS: dict[str, Json] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **dict.fromkeys((".nan", ".NaN", ".NAN"), math.nan),
    **{sign + word: math.inf for sign in ("", "+") for word in (".inf", ".Inf", ".INF")},
    **dict.fromkeys(("-.inf", "-.Inf", "-.INF"), -math.inf),
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)"
    r"|(?P<prefixed>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|[-+]?(?:\.[0-9]+|[0-9]++(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?"
)
_LONGEST_NUMBER = 1000


def resolve(text: str) -> Json:
    """The value of a plain scalar. Raises `ValueError` for a number too large to hold."""
    if text in _WORDS:
        return _WORDS[text]
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    if len(text) > _LONGEST_NUMBER:
        raise ValueError(
            f"a number may have at most {_LONGEST_NUMBER} digits; quote it if it is text"
        )
    if number.lastgroup:
        return int(text, 10 if number.lastgroup == "decimal" else 0)
    if math.isinf(value := float(text)):
        raise ValueError(f"the number {text} is too large; quote it if it is text")
    return value


def reads_as_text(text: str) -> bool:
    return text not in _WORDS and not _NUMBER.fullmatch(text)
