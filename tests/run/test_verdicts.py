"""The runner, tested by scenario files that must pass and files that must fail."""

from pathlib import Path

import pytest

from mcp_assay.report.plain import failure_text
from mcp_assay.run.settings import Selection
from running import play

HERE = Path(__file__).parent

FAILURES = {
    "broken-sdk[crash]": (2, "crash", "stays-up"),
    "broken-sdk[hang]": (2, "timeout", "in-time"),
    "broken-sdk[refusal]": (1, "refused", "serve"),
    "expectations[result-differs]": (3, "result", "result/structuredContent/n"),
    "expectations[result-is-error]": (3, "tool", "result"),
    "expectations[error-is-result]": (3, "result", "error"),
    "expectations[error-kind]": (3, "protocol 7", "error"),
    "expectations[error-code]": (3, "protocol 7", "error/code"),
    "expectations[handler-calls]": (3, "result", "handler/calls"),
    "expectations[handler-arguments]": (3, "result", "handler/arguments/do"),
    "expectations[sent]": (3, "result", "sent"),
    "expectations[progress]": (3, "result", "progress"),
    "expectations[wire]": (3, "result", "wire/server"),
    "expectations[history]": (3, "result", "history/client"),
    "expectations[leak]": (3, "tool", "no-leak"),
    "expectations[any-of]": (3, "protocol 7", "any-of/1/result", "any-of/2/error"),
    "expectations[any-of-unasked]": (
        *(3, "result"),
        *("any-of/1/conforms", "any-of/2/conforms", "any-of/2/error"),
    ),
    "expectations[unasked-success]": (3, "tool", "succeeds"),
    "expectations[unasked-conformity]": (3, "result", "conforms"),
    "expectations[unasked-presence]": (3, "result", "conforms"),
    "expectations[conforms-after-all]": (3, "result", "conforms"),
    "expectations[no-handler]": (2, "unhandled", "when"),
    "leak-in-flight": (5, "tool", "no-leak"),
    "missing-tool": (4, "result", "tools/gauge"),
    "one-cancellation-for-two-waits": (6, "timeout", "in-time"),
    "saved-number-leaks": (5, "result", "no-leak"),
    "unjudged-step": (2, "tool", "succeeds"),
    "whose-error[from-the-server]": (4, "protocol 7", "error"),
    "whose-error[from-the-client]": (4, "client", "error"),
}


def assert_all_passed(results):
    assert [failure_text(case) for case in results.cases if case.status != "passed"] == []


@pytest.mark.sweep
def test_files_that_must_pass_do_so_on_every_transport_in_both_eras():
    every_transport = Selection(transports=("stdio", "http", "memory"))
    results = play(HERE / "must_pass", selection=every_transport)
    assert_all_passed(results)
    assert {case.transport for case in results.cases} == set(every_transport.transports)
    assert [case.index for case in results.cases] == list(range(len(results.cases)))


def test_every_revision_is_really_negotiated():
    results = play(
        HERE / "must_pass/handlers.yaml", selection=Selection(full=True, transports=("stdio",))
    )
    assert_all_passed(results)
    assert len({case.revision for case in results.cases}) == 5
    for case in results.cases:
        assert (
            case.revision in case.step_records()[0]["wire"][-1] + case.step_records()[0]["wire"][-2]
        )


def test_files_that_must_fail_do_so_in_the_right_way():
    cases = play(HERE / "must_fail").cases
    assert {case.name for case in cases} == FAILURES.keys()
    for case in cases:
        assert case.status == "failed", case.name
        failure = case.failure
        assert (failure.step, failure.outcome, *failure.checks) == FAILURES[case.name], case.name


@pytest.mark.sweep
def test_forked_and_freshly_started_workers_give_the_same_verdicts():
    def verdicts(spawn):
        files = [HERE / "must_pass/mutation.yaml", HERE / "must_fail/whose-error.yaml"]
        selection = Selection(revisions=("2025-11-25",), servers=("raw", "high-level"))
        cases = play(*files, selection=selection, spawn=spawn, jobs=2, timeout=60).cases
        # Not the wire: the answer to a closing request may come after the case has ended.
        return [
            (case.name, case.status, case.failure and case.failure.misses, record["observed"])
            for case in cases
            for record in case.step_records()[-1:]
        ]

    assert verdicts(spawn=True) == verdicts(spawn=False)


def test_a_revision_that_the_sdk_lacks_is_skipped_and_not_green():
    results = play(HERE / "must_pass/http-exchange.yaml", sdk="1.30.0")
    assert {(case.status, case.reason) for case in results.cases} == {
        ("skipped", "does not speak 2026-07-28")
    }
    assert results.exit_status == 2


def test_the_refusal_of_a_new_tool_can_be_expected():
    assert_all_passed(play(HERE / "refused-tool.yaml", sdk="2.4.1"))


RAW = "title: T\nserver: raw\nrevisions: [2025-11-25]\ntools: [{name: a, handler: {returns: x}}]\n"


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("steps: [connect, {pause: 0.01}, {expect: {consistent: true}}]", "for `consistent`"),
        ("steps: [connect, {call: {tool: a, as: b}}, {expect: {discreet: true}}]", "`discreet`"),
        (
            "replies: [{to: tool/call, result: {content: []}}]\n"
            "steps: [connect, {call: {tool: a}}, {expect: {result: {}}}]",
            '"tool/call" never applied',
        ),
    ],
)
def test_a_case_that_could_not_have_failed_has_no_verdict(tmp_path, rest, reason):
    (path := tmp_path / "idle.yaml").write_text(RAW + rest)
    (case,) = play(path).cases
    assert case.status == "error"
    assert reason in case.reason


@pytest.mark.parametrize(
    ("check", "status"),
    [
        ("http: {headers: {Content-Type: {$$regex: .}}}", "passed"),
        ("http: {headers: {Content-Type: {$$absent: true}}}", "failed"),
        ("wire: {$$not: {http: [{request: {headers: {Accept: {$$regex: .}}}}]}}", "failed"),
    ],
)
def test_a_header_is_matched_in_any_case(tmp_path, check, status):
    steps = f"transports: [http]\nsteps: [connect, list, {{expect: {{{check}}}}}]"
    (path := tmp_path / "headers.yaml").write_text(RAW + steps)
    assert [case.status for case in play(path).cases] == [status]


def test_a_request_in_flight_that_the_adapter_cannot_make_is_a_skip(tmp_path):
    (path := tmp_path / "flight.yaml").write_text("""
        title: The client of 1.30.0 takes no _meta for a prompt
        client: sdk
        server: raw
        tools: []
        prompts: [{name: p, handler: {returns: x}}]
        steps:
          - connect
          - get: {prompt: p, meta: {a: 1}, as: held}
          - wait: {client: {method: prompts/get}}
          - await: held
          - expect: {result: {}}
    """)
    (case,) = play(path, sdk="1.30.0").cases
    assert (case.status, case.reason) == ("skipped", "this release's `get_prompt` takes no `meta`")
