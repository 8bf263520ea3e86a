"""A failure in a mixed pair is put down to the right side."""

import shutil

import pytest

from known.cases import case, environment
from mcp_assay.known.apply import Known
from running import assay, stored_cases

UNCHECKED = ("client/session.py", "await self.validate_tool_result(", "print(end='') and (")


def test_the_table_has_each_client_on_each_server_and_the_server_is_blamed(tmp_path):
    choice = ("-k", "interop/calls-in-flight", "--mode", "stateless", "--server", "high-level")
    choice += ("--timeout", 4)  # The failure is a timeout, in the pair and then on each side alone.
    done = assay("pairs", "--sdk", "2.4.1", "--sdk", "1.10.0", *choice, "--out", tmp_path)
    assert done.returncode == 0
    rows = [line.split() for line in done.stdout.splitlines()]
    assert ["2.4.1", "1/1", "0/1"] in rows and ["1.10.0", "1/1", "0/1"] in rows
    assert "| 2.4.1 | 1/1 | 0/1 |" in (tmp_path / "summary.md").read_text()
    (found,) = (each for each in stored_cases(tmp_path) if each["sdk"] == "2.4.1->1.10.0")
    assert found["status"] == "known"
    assert (
        found["reason"].startswith("The server is at fault: 1.10.0")
        and "client is" not in found["reason"]
    )


@pytest.mark.parametrize("server", ["2.4.1", "go:1.9.1"])
def test_no_deviation_of_the_servers_sdk_excuses_a_fault_of_the_client(checkout, tmp_path, server):
    """Go has a deviation for the same step, since its own client checks no results."""
    if server.startswith("go:") and not shutil.which("go"):
        pytest.skip("needs Go")
    checkout.edit(*UNCHECKED)
    choice = ("-k", "interop/failures", "--server", "low-level", "--revision", "2025-11-25")
    done = assay("run", "--sdk", server, "--client-sdk", checkout.root, *choice, "--out", tmp_path)
    (found,) = stored_cases(tmp_path)
    assert (done.returncode, found["status"]) == (1, "failed")
    assert found["reason"].startswith("The client is at fault: checkout:")


def test_a_deviation_against_a_family_is_only_for_that_client_on_its_servers(tmp_path):
    (path := tmp_path / "known.yaml").write_text(
        "format: 2\ndeviations:\n- {reason: Together., go: '>=1', against: typescript, cases: "
        "[{scenario: errors/leak,"
        " fails: {step: call report, outcome: tool, got: {no-leak: sent A}}}]}"
    )
    known = Known.read([path])

    def status(*server_and_client):
        return known.apply(case(), None, list(map(environment, server_and_client))).status

    assert status("ts:2.6.0", "go:1.9.1") == "known"
    others = [["go:1.9.1"], ["2.4.1", "go:1.9.1"], ["go:1.9.1", "ts:2.6.0"], ["ts:2.6.0", "2.4.1"]]
    assert {status(*sdks) for sdks in others} == {"failed"}
