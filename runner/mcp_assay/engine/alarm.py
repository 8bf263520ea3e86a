"""Interrupts a step when time runs out or something in the background goes wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

import anyio

from mcp_assay.engine.outcome import Breakdown


class Alarm:
    def __init__(self) -> None:
        self.cause: Exception | None = None
        self._scope: anyio.CancelScope | None = None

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
        with anyio.move_on_after(seconds) as self._scope:
            yield
        if self.cause:
            raise self.cause
        if self._scope.cancelled_caught:
            raise TimeoutError
