"""The TypeScript adapter on real releases, driven by the runner."""

import shutil
from pathlib import Path

import pytest

from mcp_assay.run.settings import Selection
from running import play

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") and shutil.which("npm")), reason="needs Node.js and npm"
)

PASSES = Path(__file__).with_name("passes")
OTHERS = Path(__file__).with_name("others")


def not_passed(results):
    assert results.cases
    return [
        (case.name, case.server, case.transport, case.revision, case.failure or case.reason)
        for case in results.cases
        if case.status != "passed"
    ]


def test_output_is_checked_only_after_a_listing():
    results = play(OTHERS / "probe.yaml", sdk="ts:1.30.0")
    assert [(case.transport, case.status) for case in results.cases] == [("memory", "passed")]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("sdk", "revision"), [("ts:1.13.0", "2025-06-18"), ("ts:2.6.0", "2026-07-28")]
)
def test_scenarios_pass_on_every_transport(sdk, revision):
    selection = Selection(revisions=(revision,), full=True)
    assert not_passed(play(PASSES, sdk=sdk, selection=selection)) == []


def test_a_skipped_signature_names_its_keyword():
    cases = play(OTHERS / "unsayable.yaml", sdk="ts:1.13.0").cases
    assert {case.status for case in cases} == {"skipped"}
    assert [case.reason for case in cases if case.row not in case.reason] == []


def test_what_is_left_to_the_application_is_skipped():
    cases = play(OTHERS / "left-to-the-application.yaml", sdk="ts:1.13.0").cases
    assert {case.status for case in cases} == {"skipped"}
    assert [case.reason for case in cases if case.row not in case.reason] == []


def test_a_crash_or_hang_fails_only_its_own_case():
    results = play(OTHERS / "exits.yaml", OTHERS / "spins.yaml", sdk="ts:1.13.0", jobs=1)
    assert {case.name: case.failure and case.failure.outcome for case in results.cases} == {
        "exits": "crash",
        "spins[before]": None,
        "spins[spins]": "timeout",
        "spins[after]": None,
        "spins[later]": None,
    }


def test_new_processes_give_the_same_verdicts():
    selection = Selection(transports=("stdio",), servers=("high-level",))
    results = play(PASSES / "handlers.yaml", sdk="ts:1.13.0", selection=selection, spawn=True)
    assert not_passed(results) == []


@pytest.mark.parametrize(("client", "server"), [("ts:2.6.0", "2.2.0"), ("2.2.0", "ts:2.6.0")])
def test_mixed_pairs(client, server):
    selection = Selection(clients=("sdk",), servers=("low-level",), revisions=("2026-07-28",))
    results = play(PASSES / "mutation.yaml", sdk=server, client_sdk=client, selection=selection)
    assert not_passed(results) == []
