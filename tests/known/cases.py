"""Cases, environments and files for the tests of known deviations."""

from textwrap import dedent

from click.testing import CliRunner

from mcp_assay.cli.main import main
from mcp_assay.results import store
from mcp_assay.results.model import CaseResult, Failure, Release, Results
from mcp_assay.sdks.matrix import parse_release
from mcp_assay.sdks.model import Environment

LEAK = Failure(3, 9, "tool", ("no-leak",), "no leak", "a leak")
HANG = Failure(3, 9, "timeout", ("no-leak",), "no leak", "no answer")


def case(sdk="2.0.1", failure=LEAK, **changes):
    fields = {
        "scenario": "errors/leak",
        "row": None,
        "client": "raw",
        "server": "high-level",
        "transport": "stdio",
        "revision": "2025-11-25",
        "level": "must",
        "status": "failed" if failure else "passed",
        "index": 0,
        "title": "A crash stays private",
    }
    return CaseResult(sdk=sdk, failure=failure, **fields | changes)


def environment(label, **changes):
    release = parse_release(label)
    fields = {"family": release.family, "version": release.number, "released": True, "listed": True}
    return Environment(
        label=label, spec=label, adapter=(), variables={}, command_variables={}, **fields | changes
    )


def known_file(folder, text, name="known.yaml"):
    path = folder / name
    path.write_text("format: 1\ndeviations:\n" + dedent(text).lstrip("\n"))
    return path


def propose(folder, cases, *options, **fields):
    releases = [Release(sdk=label) for label in dict.fromkeys(each.sdk for each in cases)]
    path = folder / "results.json"
    results = Results(assay="0", releases=releases, cases=cases, **fields)
    path.write_bytes(b"".join(store.encode_in_pieces(results)))
    arguments = ["propose", str(path), *map(str, options)]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)
