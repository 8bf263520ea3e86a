"""A worker's connection to the runner: JSON lines, questions and events."""

import asyncio
import itertools
import json
import math
import os
import socket
import sys
import threading
import traceback
from collections.abc import AsyncIterator
from typing import Any, NoReturn

from pydantic_core import to_jsonable_python

from assay_adapter.outcomes import JsonObject

_FLOAT = "$$float"


class Channel:
    """Writes block, so an event is out before a handler can stall the loop or end the process."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._writing = threading.Lock()
        self._numbers = itertools.count(1)
        self._questions: dict[int, asyncio.Future[JsonObject]] = {}

    async def commands(self) -> AsyncIterator[JsonObject]:
        """Yields commands, and delivers answers, until the runner hangs up."""
        lines = asyncio.StreamReader(limit=sys.maxsize)
        asyncio.get_running_loop().add_reader(self._connection, self._receive, lines)
        async for line in lines:
            message = json.loads(line)
            if "answer" not in message:
                yield message
            elif not (question := self._questions.pop(message["answer"])).cancelled():
                question.set_result(json.loads(line, object_hook=_revive_float))

    def _receive(self, lines: asyncio.StreamReader) -> None:
        if data := self._connection.recv(1 << 16):
            lines.feed_data(data)
        else:
            lines.feed_eof()

    def ask(self, op: str, **fields: object) -> asyncio.Future[JsonObject]:
        number = next(self._numbers)
        self._questions[number] = asyncio.get_running_loop().create_future()
        self.send({"ask": number, "op": op, **fields})
        return self._questions[number]

    def emit(self, event: str, **fields: object) -> None:
        self.send({"event": event, **fields})

    def send(self, message: JsonObject) -> None:
        """Safe from any thread."""
        try:
            line = json.dumps(_spell_floats(message), allow_nan=False).encode() + b"\n"
        except Exception:
            self.abort()
        with self._writing:
            self._connection.sendall(line)

    def abort(self) -> NoReturn:
        """Ends the worker over the exception in hand, so that the SDK cannot be blamed for it."""
        try:
            self.emit("fault", traceback=traceback.format_exc())
            self._connection.shutdown(socket.SHUT_RDWR)
        finally:
            os._exit(1)


def _revive_float(value: JsonObject) -> JsonObject | float:
    return float(value[_FLOAT]) if value.keys() == {_FLOAT} else value


def _spell_floats(value: Any) -> Any:
    """Returns `value` as strict JSON."""
    match value:
        case str() | int() | None:
            return value
        case float():
            return value if math.isfinite(value) else {_FLOAT: json.dumps(value)}
        case dict() if all(isinstance(key, str) for key in value):
            return {key: _spell_floats(item) for key, item in value.items()}
        case list():
            return [_spell_floats(item) for item in value]
    return _spell_floats(to_jsonable_python(value, by_alias=True, fallback=repr))
