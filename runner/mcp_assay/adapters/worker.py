"""One connection to an adapter: the runner's end of the protocol in docs/adapters.md."""

import asyncio
import json
import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from mcp_assay.vocabulary import Json, JsonObject


class Unsupported(Exception):
    """This SDK or API cannot express the case."""


class AdapterFault(Exception):
    """The adapter broke, so nothing was learnt about the SDK."""


@dataclass(frozen=True, slots=True)
class Reply:
    value: Json = None
    raised: JsonObject | None = None  # what the SDK threw


class Worker:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._ids = count(1)
        self._waiting: dict[int, asyncio.Future[JsonObject]] = {}

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def submit(self, op: str, **fields: Json) -> tuple[int, asyncio.Future[JsonObject]]:
        """Send a command. If the worker ends first, no reply comes: `read` reports that."""
        number = next(self._ids)
        self._waiting[number] = future = asyncio.get_running_loop().create_future()
        self._write({"id": number, "op": op, **fields})
        return number, future

    async def command(self, op: str, **fields: Json) -> Reply:
        return understand(await self.submit(op, **fields)[1])

    def answer(self, question: JsonObject, answer: JsonObject) -> None:
        self._write({"answer": question["ask"], **answer})

    def _write(self, message: JsonObject) -> None:
        try:
            text = json.dumps(message, allow_nan=False)
        except ValueError:
            text = json.dumps(_spell_floats(message))
        if not self._writer.is_closing():
            self._writer.write(text.encode() + b"\n")

    async def read(self, on_message: Callable[[JsonObject], None]) -> JsonObject:
        """Pass on questions and events until the worker's process ends; return that event."""
        try:
            while line := await self._reader.readline():
                message = json.loads(line)
                if message.get("event") == "exit":
                    return dict(message)
                if "id" not in message:
                    on_message(message)
                elif not (future := self._waiting.pop(message["id"])).done():
                    future.set_result(message)
        except (ConnectionError, ValueError) as error:
            raise AdapterFault(f"the adapter's channel broke: {error}") from None
        raise AdapterFault("the adapter stopped in the middle of this case")

    def close(self) -> None:
        self._writer.transport.abort()


def understand(reply: JsonObject) -> Reply:
    if "unsupported" in reply:
        raise Unsupported(reply["unsupported"])
    if "raised" in reply:
        return Reply(raised=reply["raised"])
    if "ok" not in reply:
        raise AdapterFault(f"the adapter broke: {reply.get('fault', reply)}")
    return Reply(reply["ok"])


def _spell_floats(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _spell_floats(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_spell_floats(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return {"$$float": json.dumps(value)}
    return value
