"""`mcp-assay pin` and `diff`. Each returns the text to print, and whether all is well."""

import json
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from mcp_assay.contracts import diff
from mcp_assay.contracts.pin import ListingError, Pin, tools_in
from mcp_assay.errors import AssayError
from mcp_assay.files.diagnostics import FileError
from mcp_assay.files.read import read_yaml
from mcp_assay.files.write import write_atomically
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import refuse_credentials
from mcp_assay.own_server.redact import Secrets
from mcp_assay.run.settings import Settings
from mcp_assay.text import clean, counted
from mcp_assay.vocabulary import Json, JsonObject

if TYPE_CHECKING:
    from mcp_assay.check.inventory import Inventory

_T = TypeVar("_T")


def write_pin(file: Path, server: OwnServer, timeout: float | None) -> tuple[str, bool]:
    try:
        pinned = _read(file, Pin.from_data) if file.is_file() and file.stat().st_size else None
    except AssayError as error:
        raise AssayError(f"{error}\nOnly a pin is overwritten; remove the file first.") from None
    now = _pin_of(server, timeout)
    lines = _drift(pinned, now, server) if pinned else []
    write_atomically(file, now.encode())
    return _text([*lines, f"Pinned {counted(len(now.tools), 'tool')} in {file}."]), True


def check_pin(file: Path, server: OwnServer, timeout: float | None) -> tuple[str, bool]:
    pinned, now = _read(file, Pin.from_data), _pin_of(server, timeout)
    if not (lines := _drift(pinned, now, server)):
        return clean(f"No drift from {file}: {counted(len(now.tools), 'tool')}."), True
    command = shlex.join(("mcp-assay", "diff", str(file), *server.arguments))
    lines += [
        "",
        f"{counted(len(lines), 'difference')} from {file}.",
        f"See who breaks: {command}",
        "To approve, pin again without --check.",
    ]
    return _text(lines), False


def diff_tools(
    old: Path, new: Path | OwnServer, timeout: float | None, as_json: bool
) -> tuple[str, bool]:
    before = _read(old, _tools)
    if isinstance(new, Path):
        after, secrets = _read(new, _tools), Secrets()
    else:
        after, secrets = tools_in(_inventory(new, timeout).tools), new.secrets
    changes = diff.tool_changes(before, after)
    if as_json:
        text = json.dumps(secrets.hide_in(diff.as_json(changes)), indent=2)
    else:
        text = _text([secrets.hide(line) for line in diff.as_lines(changes)])
    return text, all(change.verdict == "compatible" for change in changes)


def _inventory(server: OwnServer, timeout: float | None) -> "Inventory":
    # Comparing two files needs none of the runner, which is slow to import.
    from mcp_assay.check.inventory import take

    return take(server, Settings(timeout=timeout))


def _pin_of(server: OwnServer, timeout: float | None) -> Pin:
    inventory = _inventory(server, timeout)
    pin = Pin.of(inventory.identity, inventory.tools)
    refuse_credentials({"server": pin.server, "tools": pin.definitions}, server.secrets)
    return pin


def _drift(pinned: Pin, now: Pin, server: OwnServer) -> list[str]:
    return [server.secrets.hide(str(drift)) for drift in pinned.drift(now)]


def _text(lines: list[str]) -> str:
    return "\n".join(map(clean, lines))


def _tools(data: Json) -> dict[str, JsonObject]:
    """The tools by name, from a pin or a saved `tools/list` answer."""
    is_pin = isinstance(data, dict) and "format" in data
    return Pin.from_data(data).definitions if is_pin else tools_in(data)


def _read(path: Path, convert: Callable[[Json], _T]) -> _T:
    """An error names the line of the file."""
    document = read_yaml(path)
    try:
        return convert(document.value)
    except ListingError as problem:
        raise FileError([document.problem(problem.location, problem.message)]) from None
