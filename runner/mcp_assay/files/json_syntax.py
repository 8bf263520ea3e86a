"""JSON files. libyaml refuses some of them (surrogate pairs, long keys) and alters others."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from mcp_assay.files.limits import MAX_DEPTH, measure
from mcp_assay.files.scalars import resolve
from mcp_assay.vocabulary import Json, JsonObject

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[{}\[\]\n]|[^\s,:\]}]+')


def parse(text: str) -> tuple[Json, bool]:
    """The value, and whether it is free of repeated keys, huge numbers and deep nesting."""
    sound = True

    def mapping(pairs: list[tuple[str, Json]]) -> JsonObject:
        nonlocal sound
        built = dict(pairs)
        sound &= len(built) == len(pairs)
        return built

    def number(digits: str) -> Json:
        nonlocal sound
        try:
            return resolve(digits)
        except ValueError:
            sound = False
            return None

    def constant(word: str) -> Json:
        place = next(match.start() for match in _TOKEN.finditer(text) if match[0].startswith(word))
        raise json.JSONDecodeError(f"{word} is not a JSON number", text, place)

    value = json.loads(
        text,
        object_pairs_hook=mapping,
        parse_int=number,
        parse_float=number,
        parse_constant=constant,
    )
    return value, sound and measure(value, len(text))[1] <= MAX_DEPTH


def events(text: str) -> Iterator[Any]:
    """The YAML events of a JSON text."""
    line = line_start = 0
    for match in _TOKEN.finditer(text):
        token = match[0]
        mark: Any = yaml.Mark("", 0, line, match.start() - line_start, None, 0)
        if token == "\n":
            line, line_start = line + 1, match.end()
        elif token == "{":
            yield yaml.MappingStartEvent(None, None, True, mark)
        elif token == "[":
            yield yaml.SequenceStartEvent(None, None, True, mark)
        elif token in "}]":
            yield yaml.MappingEndEvent() if token == "}" else yaml.SequenceEndEvent()
        elif token[0] == '"':
            yield yaml.ScalarEvent(None, None, (False, True), json.loads(token), mark, style='"')
        else:
            yield yaml.ScalarEvent(None, None, (True, False), token, mark)
