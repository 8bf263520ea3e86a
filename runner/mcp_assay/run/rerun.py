"""The commands that reports print for the user to paste."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.credentials import hide_urls
from mcp_assay.run.settings import Settings


@dataclass(frozen=True, slots=True)
class Invocation:
    """What a rerun must repeat from the command line, and `Settings` does not hold."""

    command: str = "run"
    paths: tuple[Path, ...] = ()
    known_files: tuple[Path, ...] = ()
    no_known: bool = False
    json_schema_tests: Path | None = None
    calls: tuple[str, ...] = ()
    no_reuse: bool = False


def opening(invocation: Invocation, settings: Settings) -> tuple[str, ...]:
    """The words that the rerun commands of all the cases of a run share."""
    flags = {
        "--no-known": invocation.no_known,
        "--spawn": settings.spawn,
        "--reuse": settings.reuse,
        "--no-reuse": invocation.no_reuse,
        "--strict": settings.strict,
    }
    from mcp_assay.adapters.matrix import added_folders

    return (
        *("mcp-assay", invocation.command, *map(str, invocation.paths)),
        *_repeated("--json-schema-tests", filter(None, [invocation.json_schema_tests])),
        *_repeated("--call", invocation.calls),
        *_repeated("--adapter", added_folders()),
        *_repeated("--with", map(hide_urls, settings.requirements)),
        *_repeated("--known", invocation.known_files),
        *_repeated("--timeout", [f"{settings.timeout:g}"] if settings.timeout else []),
        *(flag for flag, is_set in flags.items() if is_set),
        # Its own folder, so that replaying one case does not replace the report of a whole matrix.
        *("--out", "reports-rerun"),
    )


def diff_command(pin: Path, server: OwnServer) -> str:
    return shlex.join(("mcp-assay", "diff", str(pin), *server.arguments))


def _repeated(option: str, values: Iterable[object]) -> list[str]:
    return [word for value in values for word in (option, str(value))]
