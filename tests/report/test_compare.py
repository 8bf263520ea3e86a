import pytest
from msgspec.structs import replace

from report.samples import assay, case, failure, run_of, saved, step, unruly_case


@pytest.fixture
def compare(tmp_path):
    def run(before, after, *options, **changes):
        old = run_of(*(replace(each, sdk="1.30.0") for each in before))
        new = run_of(*after, **changes)
        return assay(
            "compare", saved(old, tmp_path / "a.json"), saved(new, tmp_path / "b.json"), *options
        )

    return run


def seeing(result, name="s", **changes):
    return case(name, steps=[step(observed={"result": result})], **changes)


@pytest.mark.parametrize(
    ("before", "after", "counts", "status"),
    [
        ("passed", "failed", "1 broke, 0 fixed", 1),
        ("passed", "known", "1 broke, 0 fixed", 1),
        ("fixed", "failed", "1 broke, 0 fixed", 1),
        ("known", "passed", "0 broke, 1 fixed", 0),
        ("known", "fixed", "0 broke, 1 fixed", 0),
        ("failed", "known", "0 broke, 0 fixed, 0 behave differently, 2 the same", 0),
        ("passed", "skipped", "1 the same, 1 on one side only", 0),
        ("skipped", "failed", "1 failing on 2025-11-25: s", 0),
        ("passed", "error", "1 ended in an error", 2),
    ],
)
def test_a_change_of_verdict(compare, before, after, counts, status):
    outcome = compare([case(), case("s", before)], [case(), case("s", after)])
    assert counts in outcome.stdout
    assert outcome.exit_code == status


def test_a_regression_shows_though_the_default_revision_moved(compare):
    outcome = compare([case(revision="2025-06-18")], [case(status="failed")])
    assert outcome.exit_code == 1
    assert "2025-06-18 => 2025-11-25" in outcome.stdout


def test_a_failure_in_the_new_era_alone_is_a_regression(compare):
    outcome = compare([case()], [case(), case(status="failed", revision="2026-07-28")])
    assert outcome.exit_code == 1
    assert "2025-11-25 => 2026-07-28" in outcome.stdout


def test_the_eras_are_not_compared_message_by_message(compare):
    outcome = compare([seeing(1)], [seeing(1), seeing(2, revision="2026-07-28")])
    assert "0 behave differently, 1 the same, 1 on one side only" in outcome.stdout


def test_a_revision_is_compared_with_itself_where_it_can_be(compare):
    cases = [case(status="failed", revision="2025-06-18"), case()]
    assert "0 broke, 0 fixed" in compare(cases, cases[::-1]).stdout


def test_an_error_that_changes_channel_is_shown_once_for_all_its_cases(compare):
    before, after = (
        [case(f"s{n}", steps=[step(outcome=outcome)]) for n in range(50)]
        for outcome in ("tool", "protocol -32602")
    )
    out = compare(before, after).stdout
    assert "call outcome  (50 cases; raw -> low-level)" in out
    assert "was       tool\n    now       protocol -32602" in out
    assert len(out.splitlines()) < 10
    assert "s49" in compare(before, after, "--all").stdout


def test_a_generated_schema_that_changes_is_shown(compare):
    def listing(schema):
        return [seeing({"tools": [{"inputSchema": schema}]})]

    out = compare(listing({"required": ["a", "b"]}), listing({"required": ["b", "a"], "x": 1}))
    assert "/result/tools/0/inputSchema/x" in out.stdout
    assert "required" not in out.stdout


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("mcp 1.30.0 says", "mcp 2.2.0 says"),
        ("http://127.0.0.1:4001/mcp", "http://127.0.0.1:50002/mcp"),
        ("session " + "0a" * 16, "session " + "1b" * 16),
        ("<Thing at 0x7f01>", "<Thing at 0x7e99>"),
        ("waited 0.51 seconds for request 3", "waited 0.6 seconds for request 4"),
        ("errors.pydantic.dev/2.11/v/missing", "errors.pydantic.dev/2.12/v/missing"),
        ("in /a/b/site-packages/mcp/x.py", "in /c/site-packages/mcp/x.py"),
        ({"serverInfo": {"version": "1"}}, {"serverInfo": {"version": ""}}),
        ({"a": 1, "b": 2.0}, {"b": 2, "a": 1.0}),
    ],
)
def test_noise_is_left_out(compare, before, after):
    assert "0 behave differently" in compare([seeing(before)], [seeing(after)]).stdout


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (1, True),
        ([1], [True]),
        ({"a": None}, {}),
        ([1, 2], [2, 1]),
        ({"structuredContent": {"id": 1}}, {"structuredContent": {"id": 2}}),
        ("12.2.0", "11.30.0"),
    ],
)
def test_data_is_not_taken_for_noise(compare, before, after):
    assert "1 behave differently" in compare([seeing(before)], [seeing(after)]).stdout


def test_failing_in_another_way_is_a_difference(compare):
    after = case(status="failed", failure=failure(checks=("no-leak",)))
    assert "now       step 3 fails (no-leak)" in compare([case(status="known")], [after]).stdout


def test_an_incomplete_comparison_does_not_pass(compare):
    assert compare([case()], [case()], interrupted=True).exit_code == 2
    outcome = compare([case("a")], [case("b")])
    assert outcome.exit_code == 2 and "No case ran on both sides" in outcome.stdout


def test_a_run_that_stopped_early_is_incomplete(tmp_path):
    whole = run_of(case("a"), case("b"))
    short = saved(replace(whole, cases=whole.cases[:1]), tmp_path / "b.json")
    outcome = assay("compare", saved(whole, tmp_path / "a.json"), short)
    assert outcome.exit_code == 2 and "has 1 of its 2 cases" in outcome.stdout


def test_a_selection_is_not_silently_ignored(compare):
    outcome = compare([case()], [case()], "--level", "must")
    assert outcome.exit_code == 2 and "go with an SDK spec" in outcome.stderr


def test_server_text_is_cleaned(compare):
    out = compare([unruly_case("passed")], [unruly_case()]).stdout
    assert "1 broke" in out and out.replace("\n", "").isprintable()


def test_two_releases_of_one_file(tmp_path):
    path = saved(run_of(case(sdk="1.30.0", status="known"), case()), tmp_path / "matrix.json")
    assert "1.30.0 -> 2.2.0: 0 broke, 1 fixed" in (
        assay("compare", "1.30.0", "2.2.0", "--results", path).stdout
    )
    assert "no release 3: 1.30.0, 2.2.0" in assay("compare", "3", "2.2.0", "--results", path).stderr
    assert assay("compare", path, path).stdout.count("1 the same") == 2
    single = saved(run_of(case()), tmp_path / "single.json")
    assert assay("compare", path, single).exit_code == 2


def test_real_releases_are_run_and_may_be_mixed_with_a_file(tmp_path):
    scenario = tmp_path / "crash.yaml"
    scenario.write_text(
        "title: A crash stays private\n"
        "server: high-level\n"
        "tools: [{name: report, handler: {crashes: CANARY}}]\n"
        "steps:\n"
        "  - connect\n"
        "  - call: {tool: report}\n"
        "  - expect: {error: {kind: [tool, protocol]}, no-leak: [CANARY]}\n"
    )
    outcome = assay("compare", "2.2.0", "1.30.0", scenario)
    assert outcome.exit_code == 1
    assert "2.2.0 -> 1.30.0: 2 broke" in outcome.stdout
    assert "FAILED" not in outcome.stdout

    assay("run", scenario, "--sdk", "1.30.0", "--out", tmp_path / "old")
    outcome = assay("compare", tmp_path / "old", "2.2.0", scenario)
    assert outcome.exit_code == 0
    assert "1.30.0 -> 2.2.0: 0 broke, 2 fixed" in outcome.stdout
