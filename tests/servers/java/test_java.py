"""The Java adapter on real releases, driven by the runner."""

import pytest

from running import ROOT, assay, failed_self_tests, play

SUITE = ROOT / "suite"


@pytest.mark.toolchain
@pytest.mark.parametrize(
    ("release", "failing"),
    [
        # It has no callback for URL elicitation. The other two are known deviations.
        ("1.0.0", {"client/capabilities", "server/arguments", "server/completion"}),
        ("2.2.0", set()),
    ],
)
def test_the_adapter_keeps_to_the_protocol(tmp_path, release, failing):
    done = assay("adapter", "test", ROOT / "servers/java", "--sdk", release, cwd=tmp_path)
    assert failed_self_tests(done.stdout) == failing, done.stdout
    assert done.returncode == bool(failing), done.stderr


@pytest.mark.toolchain
def test_each_era_has_its_own_server_and_client():
    cases = play(SUITE / "interop/typed-round-trip.yaml", sdk="java:2.2.0").cases
    assert {case.status for case in cases} == {"passed"}
    assert {case.revision for case in cases} == {"2025-11-25", "2026-07-28"}


@pytest.mark.toolchain
def test_stdio_is_played_at_the_only_revision_that_it_speaks():
    cases = play(SUITE / "rpc/server-never-reuses-an-id.yaml", sdk="java:1.0.0").cases
    assert [(case.revision, case.status) for case in cases] == [("2024-11-05", "passed")]


@pytest.mark.toolchain
def test_a_rule_that_only_the_older_api_leaves_is_judged_in_the_newer():
    cases = play(SUITE / "progress/none-without-a-token.yaml", sdk="java:2.2.0").cases
    played = {case.revision for case in cases if case.status != "skipped"}
    assert played == {"2026-07-28"}


@pytest.mark.toolchain
@pytest.mark.parametrize(
    ("scenario", "left_in"),
    [
        ("option/call-timeout-is-shorter", "2025-11-25"),
        ("cancel/timeout-cancels-the-call", "2025-11-25"),
        ("progress/client-keeps-calls-apart", "2025-11-25"),
        ("list/order-as-registered", "2026-07-28"),
        ("change/new-handler", "2026-07-28"),
        ("resource/template-chosen", "2026-07-28"),
    ],
)
def test_what_the_adapter_would_do_is_skipped(scenario, left_in):
    cases = play(SUITE / f"{scenario}.yaml", sdk="java:2.2.0").cases
    assert {case.revision for case in cases if case.status == "skipped"} == {left_in}
    assert {case.status for case in cases if case.revision != left_in} == {"passed"}


@pytest.mark.toolchain
@pytest.mark.parametrize(("release", "status"), [("1.0.0", "skipped"), ("2.2.0", "passed")])
def test_requests_overlap_on_stdio_only_where_the_sdk_needs_no_help(release, status):
    cases = play(SUITE / "cancel/server-survives-races.yaml", sdk=f"java:{release}").cases
    on_stdio = [case for case in cases if case.transport == "stdio"]
    assert {case.status for case in on_stdio} == {status}


def test_without_java_the_message_says_what_to_install(tmp_path):
    done = assay("run", "-k", "error/", "--sdk", "java:2.2.0", cwd=tmp_path, PATH=str(tmp_path))
    assert done.returncode == 2
    assert "needs a JDK 17 or newer, and java is not on PATH" in done.stderr
    assert "Traceback" not in done.stderr
