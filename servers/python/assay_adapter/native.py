"""Loads a scenario's own function, and reports each time that it is entered."""

import functools
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from assay_adapter.channel import Channel
from assay_adapter.handling import reporting_cancellation
from assay_adapter.majors import sdk
from assay_adapter.outcomes import JsonObject, Unsupported

_SDK_PACKAGES = ("mcp", "mcp_types")


def native_function(native: JsonObject, tool: str, channel: Channel) -> Callable[..., Any]:
    function = getattr(_load(Path(native["path"])), native["name"])
    if isinstance(function, dict) and "unsupported" in function:
        raise Unsupported(function["unsupported"])
    if not (inspect.isfunction(function) or inspect.ismethod(function)):
        raise TypeError(f"{native['path']}: {native['name']} is not a function")
    signature = inspect.signature(function, follow_wrapped=False)

    def entered(*positional: Any, **named: Any) -> None:
        try:
            signature.bind(*positional, **named)
        except TypeError:
            return  # The call is about to fail on the doorstep.
        arguments = {k: v for k, v in named.items() if not isinstance(v, sdk.context_type)}
        channel.emit("ran", tool=tool, arguments=arguments)

    return _observed(function, entered, lambda: reporting_cancellation(channel, tool))


@functools.cache
def _load(path: Path) -> ModuleType:
    """Once in a worker, so the tools of one case share their module and two cases never do."""
    name = f"native_{path.stem}"
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path)
    sys.path.append(str(path.parent))
    sys.dont_write_bytecode = True
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except (ImportError, AttributeError) as error:
        owner = error.name if isinstance(error, ImportError) else getattr(error.obj, "__name__", "")
        if (owner or "").partition(".")[0] in _SDK_PACKAGES:
            raise Unsupported(f"{path.name} needs what this release lacks: {error}") from error
        raise
    return module


def _observed(
    function: Any, entered: Callable[..., None], watching: Callable[[], Any]
) -> Callable[..., Any]:
    """A stand-in with the function's signature, documentation, colour and globals."""

    def plain(*positional: Any, **named: Any) -> Any:
        entered(*positional, **named)
        return function(*positional, **named)

    async def awaited(*positional: Any, **named: Any) -> Any:
        entered(*positional, **named)
        with watching():
            return await function(*positional, **named)

    # Some releases read string annotations in `__globals__`, so the two above use no global.
    model = awaited if inspect.iscoroutinefunction(function) else plain
    stand_in = FunctionType(model.__code__, function.__globals__, closure=model.__closure__)
    return functools.update_wrapper(stand_in, function)
