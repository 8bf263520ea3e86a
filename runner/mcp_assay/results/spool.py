"""Keeps the cases of a large matrix small in memory.

Their steps are most of their size. Those stay JSON text in a temporary file that is mapped into
memory, and are read from there when a report wants them.
"""

import mmap
import os
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from operator import attrgetter
from typing import TypeAlias

import msgspec
from msgspec.structs import force_setattr

from mcp_assay.results.model import CaseResult

_IN_MEMORY_BYTES = 16 * 2**20
_SEGMENT_BYTES = 64 * 2**20
_RELEASE_SECONDS = 0.01
_DECODER = msgspec.json.Decoder(list[CaseResult])
# The fields in which most cases repeat another.
_REPEATED = (
    *("scenario", "row", "sdk", "client", "server", "transport", "mode", "revision", "level"),
    *("index", "title", "covers", "link", "file", "reason", "failure", "further"),
)
_VALUES = attrgetter(*_REPEATED)

Batch: TypeAlias = bytes | memoryview  # a JSON array of cases


class Spool:
    def __init__(self) -> None:
        self._in_memory = 0
        self._segments: list[mmap.mmap] = []
        self._files = ExitStack()
        self._descriptor = self._end = 0  # of the last segment
        self._values: dict[object, object] = {}

    def cases(self, array: bytes) -> list[CaseResult]:
        """Decodes a JSON array. The steps of each case are a view of the text, not a copy."""
        self._in_memory += len(array)
        if self._in_memory <= _IN_MEMORY_BYTES:
            return _DECODER.decode(array)
        return self.take(self.put(array))

    def put(self, array: bytes) -> Batch:
        with suppress(OSError):  # Results matter more than memory.
            return self._written(array)
        return array

    def take(self, text: Batch) -> list[CaseResult]:
        cases, share = _DECODER.decode(text), self._values.setdefault
        for case in cases:
            for name, value in zip(_REPEATED, _VALUES(case), strict=True):
                if value:
                    force_setattr(case, name, share(value, value))
        return cases

    def _written(self, data: bytes) -> memoryview:
        if not self._segments or self._end + len(data) > len(self._segments[-1]):
            self._add_segment(max(_SEGMENT_BYTES, len(data)))
        # Not through the map, where a full disk would end the process.
        if os.pwrite(self._descriptor, data, start := self._end) < len(data):
            raise OSError
        self._end += len(data)
        return memoryview(self._segments[-1])[start : self._end]

    def _add_segment(self, size: int) -> None:
        with ExitStack() as files:
            descriptor = files.enter_context(tempfile.TemporaryFile()).fileno()
            os.ftruncate(descriptor, size)
            self._segments.append(mmap.mmap(descriptor, size, access=mmap.ACCESS_READ))
            self._files.close()
            self._files, self._descriptor, self._end = files.pop_all(), descriptor, 0
        if len(self._segments) == 1:
            self.start_releasing()

    def start_releasing(self) -> None:
        """Whatever has been read would otherwise stay with the process, and count as its memory."""
        threading.Thread(target=self._release_pages, daemon=True).start()

    def _release_pages(self) -> None:
        while True:
            time.sleep(_RELEASE_SECONDS)
            for segment in self._segments:
                segment.madvise(mmap.MADV_DONTNEED)


SPOOL = Spool()
