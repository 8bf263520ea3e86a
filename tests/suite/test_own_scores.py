"""A verdict on an SDK is the SDK's own, at the level of the rule, and no skip hides one."""

import ast
import shutil
from collections import defaultdict
from functools import cache

import pytest

from mcp_assay import bundled
from mcp_assay.known.deviations import files_in, read_entries
from mcp_assay.known.failures import NumberedStep
from mcp_assay.loading.load import from_data, load
from mcp_assay.run.runner import run
from mcp_assay.run.settings import Selection, Settings
from running import ROOT

LEFT = "skipped: to the application"
# For each release: a scenario, and the verdict of each of its cases, whatever the row or server.
VERDICTS = {
    "1.30.0": {
        "paging/uneven-pages": {LEFT},
        "paging/every-page": {LEFT},
        "paging/page-handed-over[no-tools]": {"passed"},
        "http/session-ends": {"passed"},
        "input/converted-argument[piped]": {"passed"},
        "mrtr/handshake-era-heeds-capabilities[elicited]": {"failed must"},
        "rpc/server-invents-no-id[not-json]": {"failed must"},
        "output/root-is-an-object[array]": {"failed must"},
    },
    "2.0.0": {
        "output/object-root-before-2026[array]": {"failed advice"},
        "output/root-is-an-object[array]": {"passed"},
        "output/recursive-output": {"failed advice"},
        "signature/python/recursive": {"failed advice", "passed"},
    },
    "2.4.1": {
        "paging/uneven-pages": {LEFT},
        "output/text-agrees[every-type]": {LEFT, "passed"},
        "mrtr/handshake-era-heeds-capabilities[elicited]": {"failed must"},
        "rpc/server-invents-no-id[not-json]": {"passed"},
        "rpc/client-refuses-unknown-listing-type": {"failed must"},
        "rpc/client-refuses-unknown-discovery-type": {"failed must"},
        "http/client-reissues-unasked": {"failed advice"},
        "schema/keywords[property-names]": {"failed advice"},
    },
    "ts:1.30.0": {
        "http/session-ends": {LEFT},
        "http/session-id-is-ascii": {LEFT},
        "output/object-root-before-2026[array]": {"failed advice"},
        "output/recursive-output": {"passed"},
        "tool/careless-registration": {"passed"},
        "stdio/printing-handler[child-process]": {"failed advice"},
        "mrtr/handshake-era-heeds-capabilities[elicited]": {"passed"},
    },
    "ts:2.6.0": {
        "paging/uneven-pages": {"passed"},
        "http/session-ends": {LEFT},
        "output/text-agrees[every-type]": {LEFT},
        "progress/none-without-a-token": {LEFT},
        "mrtr/server-asks-again": {LEFT},
        "meta/logs-only-on-request[asked]": {"passed"},
        "listen/teardown-cancels": {"failed advice"},
        "rpc/client-refuses-unknown-listing-type": {"passed"},
    },
}


@cache
def suite():
    return load([bundled.SUITE])


def name_of(scenario):
    return scenario.name if scenario.row is None else f"{scenario.name}[{scenario.row}]"


def play(release, scenarios):
    if release.startswith("ts:") and not shutil.which("node"):
        pytest.skip("the TypeScript SDK needs Node")
    selection = Selection(clients=("raw", "sdk"))
    return run(scenarios, Settings(sdks=(release,), selection=selection)).cases


def verdict(case):
    if case.status == "skipped" and "to the application" in case.reason:
        return LEFT
    return f"failed {case.level}" if case.status == "failed" else case.status


@pytest.mark.sweep
@pytest.mark.parametrize("release", VERDICTS)
def test_verdicts_are_the_sdks_own(release):
    got = defaultdict(set)
    for case in play(release, [s for s in suite() if name_of(s) in VERDICTS[release]]):
        got[case.name].add(verdict(case))
    assert got == VERDICTS[release]


@pytest.mark.sweep
@pytest.mark.parametrize("release", ["ts:1.32.3", "ts:2.6.0"])
def test_only_the_sdks_own_application_refuses_another_site(release):
    other_site = {"origin": "http://other.example", "host": "other.example"}
    data = {
        "title": "Another site is refused",
        "transports": ["http"],
        "tools": [{"name": "t"}],
        "steps": [
            "connect",
            {"call": {"tool": "t", "headers": other_site}},
            {"expect": {"http": {"status": 403, "headers": {"x-powered-by": "Express"}}}},
        ],
    }
    cases = play(release, from_data("other-site", data))
    assert {(case.server, case.failure and case.failure.outcome) for case in cases} == {
        ("high-level", None),
        ("low-level", "result"),
    }


@pytest.mark.parametrize(
    ("rule", "claimants"),
    [
        ("http.reissue-after-break", {"http/client-reissues-unasked"}),
        ("listen.teardown-cancelled", {"listen/teardown-cancels"}),
        ("listen.resubscribe", set()),
        # Only on a high-level server that declares `paging`, whose cursors are the SDK's own.
        ("page.stable-cursors", {"resource/server-pages", "prompt/server-pages"}),
    ],
)
def test_no_rule_is_claimed_where_the_runner_keeps_it(rule, claimants):
    assert {scenario.name for scenario in suite() if rule in scenario.covers} == claimants


def beyond_the_public_api(tree):
    """Another object's private fields, and the names that are overwritten through `vars`."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=owner, attr=name) if name[0] == "_" and name[1] != "_":
                if ast.unparse(owner) not in ("self", "super()", "os"):
                    yield name
            case ast.Subscript(ast.Call(ast.Name("vars")), ast.Constant(name), ast.Store()):
                if not name.startswith("__"):
                    yield name


def test_the_manual_states_each_use_of_a_private_name():
    sources = (bundled.SERVERS / "python").rglob("*.py")
    used = {name for path in sources for name in beyond_the_public_api(ast.parse(path.read_text()))}
    manual = (ROOT / "docs" / "reference-servers.md").read_text()
    assert "_lowlevel_server" in used
    assert [name for name in used if f"`{name}`" not in manual] == []


def test_the_reason_for_pythons_dropped_null_names_its_cause():
    entries = read_entries(files_in([bundled.SERVERS / "python" / "known"]))
    dropped = [e for e in entries if e.scenario in ("output/any-root", "output/any-root-enforced")]
    assert len({entry.scenario for entry in dropped}) == 2
    assert [e.location for e in dropped if "exclude_none" not in e.deviation.reason] == []


def test_no_bundled_entry_accepts_any_further_failure():
    entries = read_entries(files_in(bundled.SERVERS.glob("*/known")))
    assert [entry.location for entry in entries if isinstance(entry.fails, NumberedStep)] == []
