"""Interrupts a step when time runs out or something in the background goes wrong."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import anyio

from mcp_assay.engine.outcome import Breakdown


class Alarm:
    def __init__(self) -> None:
        self.cause: Exception | None = None
        self._scope: anyio.CancelScope | None = None
        self._seconds = math.inf
        self._pauses = 0

    def ring(self, cause: Exception) -> None:
        # A fault of ours outranks a finding, which may be no more than its symptom.
        outranks = isinstance(self.cause, Breakdown) and not isinstance(cause, Breakdown)
        if self.cause is None or outranks:
            self.cause = cause
        if self._scope:
            self._scope.cancel()

    @contextmanager
    def watching(self, seconds: float) -> Iterator[None]:
        """Raise the alarm's cause from the block, or TimeoutError."""
        if self.cause:
            raise self.cause
        self._seconds = seconds
        with anyio.CancelScope() as self._scope:
            self._wind()
            yield
        if self.cause:
            raise self.cause
        if self._scope.cancelled_caught:
            raise TimeoutError

    @contextmanager
    def paused(self) -> Iterator[None]:
        """For a wait that is not the SDK's doing. The clock starts afresh after it."""
        self._pauses += 1
        self._wind()
        try:
            yield
        finally:
            self._pauses -= 1
            self._wind()

    def _wind(self) -> None:
        if self._scope:
            self._scope.deadline = (
                math.inf if self._pauses else anyio.current_time() + self._seconds
            )
