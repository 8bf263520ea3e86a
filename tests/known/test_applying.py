import pytest
from msgspec.structs import replace

from known.cases import HANG, LEAK, case, environment, known_file
from mcp_assay import bundled
from mcp_assay.errors import AssayError
from mcp_assay.known.deviations import Known
from mcp_assay.known.format import files_in, read_entries
from mcp_assay.scenario.loading import load

LEAKS = """
- reason: The exception's text is sent.
  link: https://example.test/698
  python: [">=1.10,<1.30", ">=2.0,<2.1"]
  cases:
    - scenario: errors/leak
      server: high-level
      fails: {step: 3, outcome: tool, checks: [no-leak]}
"""


def status(known, result, *environments, path=None):
    return known.apply(result, path, environments or [environment(result.sdk)]).status


@pytest.fixture
def own(tmp_path):
    return Known.read([known_file(tmp_path, LEAKS)])


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    monkeypatch.setattr(bundled, "SUITE", tmp_path)
    monkeypatch.setattr(bundled, "KNOWN", tmp_path)
    known_file(tmp_path, LEAKS)
    return Known.bundled()


def test_a_failure_as_described_is_known_with_its_reason(own):
    result = own.apply(case(), None, [environment("2.0.1")])
    assert (result.status, result.failure) == ("known", LEAK)
    assert result.reason == "The exception's text is sent. (https://example.test/698)"


@pytest.mark.parametrize(
    "other",
    [
        case(failure=HANG),
        case(failure=replace(LEAK, step=5)),
        case(failure=replace(LEAK, checks=("no-leak", "error"))),
        case(failure=replace(LEAK, checks=())),
        case(server="low-level"),
        case(scenario="errors/leak-2"),
        case("1.30.0"),
        case("2.1.0"),
        case("ts:2.0.0"),
    ],
)
def test_any_other_failure_stays_failed(own, other):
    assert status(own, other) == "failed"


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
        (", checks: [no-leak]", "", r":9:\d+: .*checks"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, old, new, message):
    with pytest.raises(AssayError, match=message):
        Known.read([known_file(tmp_path, LEAKS.replace(old, new))])


def test_a_newer_format_says_so(tmp_path):
    (tmp_path / "known.yaml").write_text("format: 2\nentries: []\n")
    with pytest.raises(AssayError, match="format 2 needs a newer mcp-assay"):
        Known.read([tmp_path])


def test_a_folder_with_no_files_is_refused(tmp_path):
    with pytest.raises(AssayError, match="no YAML files"):
        Known.read([tmp_path])


def test_every_bundled_entry_names_releases_and_cases_of_the_suite():
    if not bundled.KNOWN.is_dir():
        pytest.skip("the suite has no known deviations")
    cases = {(scenario.name, scenario.row) for scenario in load([bundled.SUITE])}
    cases |= {(name, None) for name, _ in cases}
    stray = [
        entry.location
        for entry in read_entries(files_in([bundled.KNOWN]))
        if not entry.ranges
        or any((entry.scenario, row) not in cases for row in entry.selection[0] or [None])
    ]
    assert stray == []
