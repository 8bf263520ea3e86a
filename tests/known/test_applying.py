import shutil

import pytest
from msgspec.structs import replace

from known.cases import HANG, LEAK, case, environment, failure, known_file
from mcp_assay import bundled
from mcp_assay.adapters.matrix import load_adapters
from mcp_assay.errors import AssayError
from mcp_assay.known.apply import Known
from mcp_assay.known.deviations import files_in, read_entries
from mcp_assay.loading.load import load

LEAKS = """
- reason: The exception's text is sent.
  link: https://example.test/698
  python: [">=1.10,<1.30", ">=2.0,<2.1"]
  cases:
    - scenario: errors/leak
      server: high-level
      fails: {step: call report, outcome: tool, got: {no-leak: sent A}}
"""


def status(known, result, *environments, path=None):
    return known.apply(result, path, environments or [environment(result.sdk)]).status


@pytest.fixture
def own(tmp_path):
    return Known.read([known_file(tmp_path, LEAKS)])


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A suite in `tmp_path`, and a Python family whose deviations are in `tmp_path/known`."""
    monkeypatch.setattr(bundled, "SUITE", tmp_path)
    shutil.copy(bundled.SERVERS / "python" / "adapter.yaml", tmp_path)
    (tmp_path / "known").mkdir()
    known_file(tmp_path / "known", LEAKS.replace("python:", "releases:"))
    load_adapters([tmp_path])
    yield Known.bundled()
    load_adapters([])


def test_a_failure_as_described_is_known_with_its_reason(own):
    result = own.apply(case(), None, [environment("2.0.1")])
    assert (result.status, result.failure) == ("known", LEAK)
    assert result.reason == "The exception's text is sent. (https://example.test/698)"


@pytest.mark.parametrize(
    "other",
    [
        case(failure=HANG),
        case(server="low-level"),
        case(scenario="errors/leak-2"),
        case("1.30.0"),
        case("2.1.0"),
        case("ts:2.0.0"),
    ],
)
def test_any_other_failure_stays_failed(own, other):
    assert status(own, other) == "failed"


@pytest.mark.parametrize(
    ("failures", "difference"),
    [
        ([HANG], "`call report` ended in timeout, not tool"),
        ([failure(("no-leak", "sent B"))], "no-leak got something other than `sent A`"),
        ([failure(("no-leak", "sent A"), ("no-leak", "sent B"))], "no-leak has 1 further text"),
        ([failure(("no-leak", "sent A"), ("error", ""))], "`call report` also misses error"),
        ([LEAK, replace(LEAK, at="call report #2")], "`call report #2` fails too"),
        ([replace(LEAK, at="list")], "it claims more: `call report` did not fail"),
    ],
)
def test_a_different_or_further_failure_says_what_differs(own, tmp_path, failures, difference):
    result = case(failure=failures[0], further=tuple(failures[1:]))
    result = own.apply(result, None, [environment("2.0.1")])
    assert result.status == "failed"
    assert f"{tmp_path}/known.yaml:7" in result.reason and difference in result.reason


def with_got(folder, got):
    return Known.read([known_file(folder, LEAKS.replace("{no-leak: sent A}", got))])


@pytest.mark.parametrize("got", ["{no-leak: [sent A, sent B]}", "{no-leak: sent A, error: ''}"])
def test_a_miss_that_goes_away_is_reported(tmp_path, got):
    result = with_got(tmp_path, got).apply(case(), None, [environment("2.0.1")])
    assert result.status == "failed" and "it claims more" in result.reason


@pytest.mark.parametrize(
    ("got", "texts", "expected"),
    [
        ("'at ...: no'", ["at 12:30: no"], "known"),
        ("'at ...: no'", ["at 12:30: no, and more"], "failed"),
        ("'key [hidden]!'", ["key sk-1!"], "known"),
        ("'ab...ba'", ["aba"], "failed"),
        ("'a.c'", ["abc"], "failed"),
        ("'one\\ntwo'", ["one\ntwo"], "known"),
        ("['a...', 'ab']", ["ab", "ac"], "known"),
        ("['a...', 'b']", ["a1", "a2"], "failed"),
        ("'a...'", ["a1", "a2"], "failed"),
        ("{any-of: [a, [b, c]]}", ["c", "b"], "known"),
        ("{any-of: [a, [b, c]]}", ["a", "b"], "failed"),
        pytest.param(f"'{'a...' * 50}b...'", ["a" * 100_000], "failed", id="no-backtracking"),
    ],
)
def test_texts(tmp_path, got, texts, expected):
    result = case(failure=failure(*(("no-leak", text) for text in texts)))
    assert status(with_got(tmp_path, f"{{no-leak: {got}}}"), result) == expected


def test_a_hidden_secret_may_be_in_any_name(tmp_path):
    text = LEAKS.replace("call report", "'call [hidden]'").replace("errors/leak", "errors/[hidden]")
    known = Known.read([known_file(tmp_path, text + "      rows: '[hidden]-1'\n")])
    assert [status(known, case(row=row)) for row in ("pg-1", "pg-2")] == ["known", "failed"]


def test_a_warning_can_be_known(own):
    assert status(own, case(status="warning")) == "known"
    assert status(own, case(status="warning", failure=HANG)) == "warning"


@pytest.mark.parametrize(
    ("check", "outcome", "before", "after", "expected"),
    [
        ("result", "tool", "Tool add was not found", "Error: tool add not found", "known"),
        ("result", "tool", "Tool add was not found", "TypeError: add is not callable", "failed"),
        ("no-leak", "tool", "the server sent A", "the server sent B", "failed"),
        ("conforms", "result", "1 is not a string", "2 is not a string", "failed"),
        ("wire/server", "result", '[{"id": 1, "resu...', '[{"result": {"to...', "known"),
    ],
)
def test_only_a_bundled_entry_allows_rewording(
    shipped, tmp_path, check, outcome, before, after, expected
):
    text = LEAKS.replace("tool, got: {no-leak: sent A}", f"{outcome}, got: {{{check}: '{before}'}}")
    path = known_file(tmp_path, text)
    known_file(tmp_path / "known", text.replace("python:", "releases:"))
    result = case(failure=failure((check, after), outcome=outcome))
    assert status(Known.bundled(), result, path=tmp_path / "errors" / "leak.yaml") == expected
    assert status(Known.read([path]), result) == "failed"


@pytest.mark.parametrize(
    ("version", "fails", "may_hang"),
    [
        (2, "{step: call, outcome: tool, got: {no-leak: A}}", False),
        (2, "{step: call, outcome: timeout, got: {in-time: ''}}", True),
        (1, "{step: 3, outcome: tool, checks: [no-leak]}", True),
    ],
)
def test_a_timeout_is_expected_where_an_entry_may_have_one(tmp_path, version, fails, may_hang):
    text = LEAKS.replace("{step: call report, outcome: tool, got: {no-leak: sent A}}", fails)
    known = Known.read([known_file(tmp_path, text, version=version)])
    assert known.expects_timeout(case(), None, [environment("2.0.1")]) is may_hang


def test_format_1_goes_by_the_first_failure_and_mixes_with_format_2(tmp_path):
    known_file(tmp_path, LEAKS.replace("errors/leak", "other"))
    numbered = "{step: 3, outcome: tool, checks: [no-leak]}"
    text = LEAKS.replace("{step: call report, outcome: tool, got: {no-leak: sent A}}", numbered)
    known_file(tmp_path, text, "old.yaml", version=1)
    known = Known.read([tmp_path])
    same = [case(failure=failure(("no-leak", "B"))), case(further=(HANG,)), case(scenario="other")]
    assert {status(known, each) for each in same} == {"known"}
    others = [HANG, replace(LEAK, step=5), replace(LEAK, checks=("no-leak", "error"))]
    assert {status(known, case(failure=each)) for each in others} == {"failed"}


@pytest.mark.parametrize("verdict", ["error", "skipped"])
def test_only_passes_and_failures_are_touched(own, verdict):
    assert status(own, case(status=verdict)) == verdict


def test_a_pass_is_fixed_and_points_at_the_entry(own, tmp_path):
    result = own.apply(case(failure=None), None, [environment("2.0.1", listed=False)])
    assert result.status == "fixed"
    assert f"{tmp_path}/known.yaml:7" in result.reason


def test_a_key_of_a_case_replaces_that_of_its_deviation(tmp_path):
    narrower = LEAKS + '      python: "==2.2.0"\n      rows: [a, b]\n'
    known = Known.read([known_file(tmp_path, narrower)])
    cases = [case("2.2.0", row="b"), case("2.2.0", row="c"), case("2.2.0"), case(row="b")]
    assert [status(known, each) for each in cases] == ["known", "failed", "failed", "failed"]


def test_either_half_of_a_mixed_pair_explains_a_failure_and_neither_is_fixed(own):
    pair = environment("2.2.0"), environment("2.0.1")
    assert status(own, case(), *pair) == status(own, case(), *reversed(pair)) == "known"
    assert status(own, case(failure=None), *pair) == "passed"
    assert status(own, case(), environment("2.2.0"), environment("ts:2.0.0")) == "failed"


def test_with_no_sdk_only_an_entry_without_ranges_applies(own, tmp_path):
    assert own.apply(case("own"), None, ()).status == "failed"
    anywhere = "\n".join(line for line in LEAKS.split("\n") if "python:" not in line)
    known = Known.read([known_file(tmp_path, anywhere)])
    assert known.apply(case("own"), None, ()).status == "known"
    assert known.apply(case("own", None), None, ()).status == "fixed"


def test_bundled_entries_go_by_the_path_in_the_suite(shipped, tmp_path):
    inside = tmp_path / "errors" / ".." / "errors" / "leak.yaml"
    assert status(shipped, case(scenario="leak"), path=inside) == "known"
    assert status(shipped, case(), path=tmp_path.parent / "errors" / "leak.yaml") == "failed"
    assert status(shipped, case(), path=None) == "failed"


def test_a_bundled_deviation_is_only_gone_on_an_unlisted_release(shipped, tmp_path):
    path = tmp_path / "errors" / "leak.yaml"
    assert status(shipped, case(failure=None), path=path) == "fixed"
    result = shipped.apply(case(failure=None), path, [environment("2.0.1", listed=False)])
    assert (result.status, result.deviation_gone) == ("passed", True)


@pytest.mark.parametrize(
    ("version", "expected"),
    [("2.1.0.dev7+abc", "known"), ("2.0.0b1", "known"), ("2.1.1.dev7+abc", "failed")],
)
def test_a_checkout_may_have_the_deviations_of_the_release_before_it(own, version, expected):
    assert status(own, case(), environment("2.0.1", version=version, released=False)) == expected


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("reason: The exception's text is sent.", 'reason: " "', r":3:\d+: say in words why"),
        ("reason: The exception's text is sent.", "reason:", r":3:\d+: say in words why"),
        ("reason: The exception's text is sent.", "client: raw", r":3:\d+: .*reason"),
        ('">=2.0,<2.1"', '"2.0 to 2.1"', r":5:\d+: .*not a range"),
        ('">=2.0,<2.1"', '""', r":5:\d+: .*not a range"),
        ("server: high-level", "sever: high-level", r':8:\d+: .*did you mean "server"'),
        ("server: high-level", "server: [high]", r":8:\d+: "),
        (", got: {no-leak: sent A}", "", r":9:\d+: .*got"),
        ("sent A", "1.5", r":9:\d+: "),
        ("sent A", "{one-of: [a]}", r":9:\d+: .*any-of"),
        ("step: call report", "step: 3", r":9:\d+: "),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, old, new, message):
    with pytest.raises(AssayError, match=message):
        Known.read([known_file(tmp_path, LEAKS.replace(old, new))])


def test_a_newer_format_says_so(tmp_path):
    (tmp_path / "known.yaml").write_text("format: 3\nentries: []\n")
    with pytest.raises(AssayError, match="format 3 needs a newer mcp-assay"):
        Known.read([tmp_path])


def test_a_folder_with_no_files_is_refused(tmp_path):
    with pytest.raises(AssayError, match="no YAML files"):
        Known.read([tmp_path])


def test_every_bundled_entry_names_cases_of_the_suite():
    cases = {(scenario.name, scenario.row) for scenario in load([bundled.SUITE])}
    cases |= {(name, None) for name, _ in cases}
    stray = [
        entry.location
        for entry in read_entries(files_in(bundled.SERVERS.glob("*/known")))
        if any((entry.scenario, row) not in cases for row in entry.selectors[0] or [None])
    ]
    assert stray == []
