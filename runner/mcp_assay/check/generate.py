"""`mcp-assay check`: list the server's tools, generate the checks, then run or save them."""

import hashlib
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from mcp_assay.check import scenarios
from mcp_assay.check.inventory import Inventory, NoListingError, take
from mcp_assay.errors import AssayError
from mcp_assay.files.diagnostics import did_you_mean, quote
from mcp_assay.files.write import dump_yaml, write_atomically
from mcp_assay.loading.load import from_data
from mcp_assay.output.runs import run_and_report
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.leaks import paths_in, refuse_credentials
from mcp_assay.own_server.redact import Secrets
from mcp_assay.protocol.jsonrpc import dig
from mcp_assay.results.model import CaseResult, Results
from mcp_assay.run.settings import Selection, Settings
from mcp_assay.scenario.model import Scenario
from mcp_assay.schema.values import SchemaError
from mcp_assay.text import abridged, counted
from mcp_assay.vocabulary import JsonObject

READ_ONLY = "read-only"


_MOST_NAMES = 20


@dataclass(frozen=True)
class Checks:
    documents: Mapping[str, JsonObject]  # by scenario name
    called: Mapping[str, str]  # each tool's name, by that of its scenario of valid calls
    passed_over: Mapping[str, str]  # allowed, but not called, with the reason
    not_allowed: tuple[JsonObject, ...]

    def scenarios(self) -> list[Scenario]:
        return [s for name, data in self.documents.items() for s in from_data(name, data)]


def run_checks(server: OwnServer, calls: Collection[str], settings: Settings, out: Path) -> Results:
    try:
        inventory = take(server, _for_listing(settings))
    except NoListingError:
        # That is a finding, so it is run again as a scenario, which gives it a report.
        listing = from_data("listing/pages", scenarios.pages())
        note = "Without a listing, no other check could be made."
        results = run_and_report(listing, _for_listing(settings), out, notes=lambda _: [note])
        if not results.exit_status:
            raise
        return results
    checks = _generate(inventory, server, calls)

    def notes(results: Results) -> list[str]:
        return [
            *inventory.notes,
            *_notes_on_uncalled(checks),
            *_notes_on_successes(checks, results),
        ]

    return run_and_report(checks.scenarios(), settings, out, None, inventory.incidents, notes)


def save_checks(
    server: OwnServer, calls: Collection[str], settings: Settings, folder: Path
) -> list[str]:
    """Returns the lines to print."""
    inventory = take(server, _for_listing(settings))
    checks = _generate(inventory, server, calls)
    count = len(checks.scenarios())
    _save(checks.documents, folder, inventory.tools, server.secrets)
    return [
        f"Wrote {count} checks, in {len(checks.documents)} files, to {folder}.",
        *_notes_on_uncalled(checks),
        *inventory.notes,
        *(f"The server failed {each.when}." for each in inventory.incidents),
    ]


def _for_listing(settings: Settings) -> Settings:
    """Options such as `-k` choose among the checks, and must not leave out the listing."""
    return replace(settings, selection=Selection(revisions=settings.selection.revisions))


def _generate(inventory: Inventory, server: OwnServer, allowed: Collection[str]) -> Checks:
    """`allowed` holds tools' names, and READ_ONLY for all that say that they are."""
    tools = inventory.tools
    counts = Counter(tool["name"] for tool in tools)
    for name in allowed:
        if name != READ_ONLY and name not in counts:
            hint = did_you_mean(name, [READ_ONLY, *counts])
            raise AssayError(f"--call: the server lists no tool named {quote(name)}{hint}")
    public = sorted({*paths_in(tools), *_folders(server.command[1:])})
    discreet = {"public": public} if public else True
    documents = scenarios.of_tools(inventory.revision)
    documents["unknown-tool"] = scenarios.unknown_tool(tools, discreet)
    called, passed_over, not_allowed = {}, {}, []
    named = set(allowed) - {READ_ONLY}
    for tool in tools:
        name = tool["name"]
        if name not in named and not (READ_ONLY in allowed and _is_read_only(tool)):
            not_allowed.append(tool)
        elif counts[name] > 1:
            passed_over[name] = "there is no telling which tool of that name would run"
        else:
            try:
                groups = scenarios.of_tool(tool, discreet)
            except SchemaError as problem:
                passed_over[name] = str(problem)
            else:
                folder = f"tools/{_folder_name(name)}"
                documents |= {f"{folder}/{group}": data for group, data in groups.items()}
                called[f"{folder}/{scenarios.VALID}"] = name
    # At one revision, so that each call is made once.
    pinned = {
        name: {"title": data["title"], "revisions": [inventory.revision]} | data
        for name, data in documents.items()
    }
    return Checks(pinned, called, passed_over, tuple(not_allowed))


def _is_read_only(tool: JsonObject) -> bool:
    return dig(tool, "annotations", "readOnlyHint") is True


def _folders(words: Iterable[str]) -> set[str]:
    """The folders on the server's command line. It is no leak when an error names them."""
    named = (Path(word.rpartition("=")[2] or word) for word in words if 0 < len(word) < 256)
    folders = [path for path in named if path.is_dir()]
    return {str(form) for path in folders for form in (path.absolute(), path.resolve())}


def _folder_name(tool: str) -> str:
    """A tool's name must not act as a path, nor collide with another if case is ignored."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", tool):
        return tool
    digest = hashlib.sha256(tool.encode(errors="surrogatepass")).hexdigest()[:8]
    return f"{re.sub(r'[^A-Za-z0-9]+', '-', tool).strip('-')[:64] or 'tool'}.{digest}"


def _notes_on_uncalled(checks: Checks) -> Iterator[str]:
    for name, reason in checks.passed_over.items():
        yield f"{name} was not called: {reason}."
    if checks.not_allowed:
        yield f"Not called: {_names([tool['name'] for tool in checks.not_allowed])}."
        allow = "Calls have effects, even invalid ones. Allow a tool with --call NAME"
        if safe := sum(map(_is_read_only, checks.not_allowed)):
            allow += f", or the {counted(safe, 'tool')} with readOnlyHint with --call {READ_ONLY}"
        yield f"{allow}."


def _notes_on_successes(checks: Checks, results: Results) -> Iterator[str]:
    valid = [c for c in results.cases if c.scenario in checks.called and c.status != "skipped"]
    tried = {checks.called[case.scenario] for case in valid}
    never = tried - {checks.called[case.scenario] for case in valid if _succeeded(case)}
    # The invalid arguments are variations on the minimal ones.
    refusing = {
        checks.called[c.scenario] for c in valid if c.row == "minimal" and not _succeeded(c)
    }
    if never:
        yield f"Never returned a success, so their output is unchecked: {_names(sorted(never))}."
    if refusing - never:
        yield f"Refused the plainest valid arguments: {_names(sorted(refusing - never))}."
    if never or refusing:
        yield (
            "That such a tool refuses invalid arguments proves little."
            " Save the checks with --write DIR and put in real values."
        )


def _succeeded(case: CaseResult) -> bool:
    return any(step["number"] > 1 and step["outcome"] == "result" for step in case.step_records())


def _names(names: list[str]) -> str:
    return abridged(names, _MOST_NAMES)


def _save(
    documents: Mapping[str, JsonObject], folder: Path, tools: list[JsonObject], secrets: Secrets
) -> None:
    """Writes nothing if a file would change or stay behind: it may hold edits, or other calls.

    The documents are made from `tools`, so those must hold no credential.
    """
    refuse_credentials({"tools": tools}, secrets)
    files = {folder / f"{name}.yaml": dump_yaml(data).encode() for name, data in documents.items()}
    try:
        for path in sorted(folder.rglob("*.y*ml")):
            if files.get(path) != path.read_bytes():
                raise AssayError(
                    f"{path} differs from today's checks, so nothing was written;"
                    " give --write a new or empty folder"
                )
        for path, data in files.items():
            write_atomically(path, data)
    except OSError as error:
        raise AssayError(f"{error.filename}: {error.strerror}") from None
