"""Decides which tools may be called, and gathers every check of one server."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from mcp_assay.checks import calls, listing
from mcp_assay.contracts.validation import SchemaProblem
from mcp_assay.engine.inventory import Inventory
from mcp_assay.errors import AssayError
from mcp_assay.files.problems import did_you_mean, quote
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import paths_in
from mcp_assay.scenario.loading import from_data
from mcp_assay.scenario.model import Scenario
from mcp_assay.vocabulary import JsonObject
from mcp_assay.wire.messages import dig

READ_ONLY = "read-only"


@dataclass(frozen=True)
class Checks:
    documents: Mapping[str, JsonObject]  # by scenario name
    called: Mapping[str, str]  # each tool's name, by that of its scenario of valid calls
    passed_over: Mapping[str, str]  # allowed, but not called, with the reason
    not_allowed: tuple[JsonObject, ...]

    def scenarios(self) -> list[Scenario]:
        return [s for name, data in self.documents.items() for s in from_data(name, data)]


def generate(inventory: Inventory, server: OwnServer, allowed: Collection[str]) -> Checks:
    """`allowed` holds tools' names, and READ_ONLY for all that say that they are."""
    tools = inventory.tools
    counts = Counter(tool["name"] for tool in tools)
    for name in allowed:
        if name != READ_ONLY and name not in counts:
            hint = did_you_mean(name, [READ_ONLY, *counts])
            raise AssayError(f"--call: the server lists no tool named {quote(name)}{hint}")
    public = sorted({*paths_in(tools), *_folders(server.command[1:])})
    discreet = {"public": public} if public else True
    documents = listing.of_tools(inventory.revision)
    documents["unknown-tool"] = listing.unknown_tool(tools, discreet)
    called, passed_over, not_allowed = {}, {}, []
    named = set(allowed) - {READ_ONLY}
    for tool in tools:
        name = tool["name"]
        if name not in named and not (READ_ONLY in allowed and is_read_only(tool)):
            not_allowed.append(tool)
        elif counts[name] > 1:
            passed_over[name] = "there is no telling which tool of that name would run"
        else:
            try:
                groups = calls.of_tool(tool, discreet)
            except SchemaProblem as problem:
                passed_over[name] = str(problem)
            else:
                folder = f"tools/{_folder_name(name)}"
                documents |= {f"{folder}/{group}": data for group, data in groups.items()}
                called[f"{folder}/{calls.VALID}"] = name
    # At one revision, so that each call is made once.
    pinned = {
        name: {"title": data["title"], "revisions": [inventory.revision]} | data
        for name, data in documents.items()
    }
    return Checks(pinned, called, passed_over, tuple(not_allowed))


def is_read_only(tool: JsonObject) -> bool:
    return dig(tool, "annotations", "readOnlyHint") is True


def _folders(words: Iterable[str]) -> set[str]:
    """A folder that the user hands to the server is one that it is meant to speak of."""
    named = (Path(word.rpartition("=")[2] or word) for word in words if 0 < len(word) < 256)
    folders = [path for path in named if path.is_dir()]
    return {str(form) for path in folders for form in (path.absolute(), path.resolve())}


def _folder_name(tool: str) -> str:
    """A server's name for a tool must not pick a path, nor meet another where case is folded."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", tool):
        return tool
    digest = hashlib.sha256(tool.encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{re.sub(r'[^A-Za-z0-9]+', '-', tool).strip('-')[:64] or 'tool'}.{digest}"
