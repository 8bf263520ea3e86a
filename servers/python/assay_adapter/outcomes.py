"""How a command ends when it does not succeed. Any other exception is a fault of the adapter."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

JsonObject = dict[str, Any]


class Unsupported(Exception):
    """This release or API cannot express what was asked."""


class Raised(Exception):
    """The SDK's own call threw `error`."""

    def __init__(self, error: BaseException) -> None:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        self.error = error

    def describe(self) -> JsonObject:
        error = self.error
        described: JsonObject = {"type": type(error).__name__, "message": str(error)}
        code = getattr(getattr(error, "error", None), "code", None)
        if isinstance(code, int):
            described["code"] = code
        # Not by the code, which a server could send too.
        if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
            described["timedOut"] = True
        return described


@contextmanager
def sdk_call() -> Iterator[None]:
    """Marks a call into the SDK. Keep the adapter's own work outside it."""
    try:
        yield
    except Unsupported:
        raise
    except Exception as error:
        raise Raised(error) from error
