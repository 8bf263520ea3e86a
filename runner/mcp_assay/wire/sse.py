"""Server-sent events, as the WHATWG HTML standard frames them."""

import re
from dataclasses import dataclass

_LINE_END = re.compile(rb"\r\n|\r|\n")
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


@dataclass(slots=True)
class ServerSentEvent:
    data: bytes
    fields: dict[str, str]  # `id`, `retry` and `event`, where given


def encode(data: bytes) -> bytes:
    return b"event: message\ndata: " + data + b"\n\n"


class Parser:
    def __init__(self) -> None:
        self.unfinished = 0  # bytes held for an event that has not ended
        self.retry: int | None = None  # it takes effect even if its event never ends
        self._line: list[bytes] = []
        self._data: list[bytes] = []
        self._fields: dict[str, str] = {}
        self._after_carriage_return = False
        self._first_line = True

    def feed(self, chunk: bytes) -> list[ServerSentEvent]:
        text = chunk.removeprefix(b"\n") if self._after_carriage_return else chunk
        self._after_carriage_return = chunk.endswith(b"\r")
        *finished, rest = _LINE_END.split(text)
        events = []
        for piece in finished:
            self.unfinished += len(piece)
            if event := self._take(b"".join([*self._line, piece])):
                events.append(event)
            self._line = []
        self._line.append(rest)
        self.unfinished += len(rest)
        return events

    def _take(self, line: bytes) -> ServerSentEvent | None:
        if self._first_line:
            line, self._first_line = line.removeprefix(_BYTE_ORDER_MARK), False
        if not line:
            event = ServerSentEvent(b"\n".join(self._data), self._fields)
            is_empty = not self._data and not self._fields
            self._data, self._fields, self.unfinished = [], {}, 0
            return None if is_empty else event
        name, _, value = line.partition(b":")
        value = value.removeprefix(b" ")
        if name == b"data":
            self._data.append(value)
        elif name == b"retry" and value.isdigit():
            self._fields["retry"] = value.decode()
            # Ten digits are already months.
            self.retry = int(value.lstrip(b"0")[:10] or b"0")
        elif name == b"event" or (name == b"id" and b"\0" not in value):
            self._fields[name.decode()] = value.decode(errors="replace")
        return None
