import re

import pytest
from msgspec.structs import replace

from mcp_assay.adapters.environments import newest_release
from mcp_assay.adapters.matrix import family_named
from mcp_assay.errors import AssayError
from mcp_assay.output.folder import write_reports
from mcp_assay.results import store
from mcp_assay.results.model import Release
from report.samples import assay, case, run_of, saved, step

REPORTS = ["index.html", "junit.xml", "results.json", "summary.md"]
WHOLE = run_of(
    *(
        case(f"area/s{n}", "failed" if n == 4 else "passed", [step(wire=[f"-> {n}"])], sdk=sdk)
        for sdk in ("2.2.0", "1.30.0")
        for n in range(7)
    )
)


def shard(part, parts=3, **changes):
    return replace(
        WHOLE,
        releases=[replace(each, shard=(part, parts), **changes) for each in WHOLE.releases],
        cases=[each for each in WHOLE.cases if each.index % parts == part - 1],
    )


def merged(tmp_path, *runs):
    for position, results in enumerate(runs):
        saved(results, tmp_path / "in" / str(position) / "results.json")
    return assay("report", tmp_path / "in", "--out", tmp_path / "out")


def test_merged_shards_equal_an_unsharded_run(tmp_path):
    assert merged(tmp_path, shard(3), shard(1), shard(2)).exit_code == 1
    write_reports(WHOLE, tmp_path / "whole")
    for name in REPORTS:
        assert (tmp_path / "out" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


@pytest.mark.parametrize(
    ("runs", "message"),
    [
        ([shard(1), shard(3)], "2.2.0: no results for shard 2/3"),
        ([shard(1), shard(2), shard(2), shard(3)], "shard 2/3 is in both"),
        ([WHOLE, WHOLE], "an unsharded run is in both"),
        ([shard(1), shard(2, 2)], "is shard 1/3, but"),
        ([shard(1, 2), shard(2, 2, planned=8)], "the number of cases is 7"),
        ([shard(1, 2), shard(2, 2, versions={"mcp": "2.2.1"})], "the version of mcp is 2.2.0"),
        ([shard(1, 2), replace(shard(2, 2), assay="0.2")], "the version of mcp-assay"),
        ([shard(1, 2), replace(shard(2, 2), cases=[])], "are not the 7 that were planned"),
        ([shard(1, 2), replace(shard(2, 2), cases=WHOLE.cases)], "a case is there twice"),
        ([run_of()], "no cases"),
    ],
)
def test_shards_that_do_not_make_a_whole_are_refused(tmp_path, runs, message):
    outcome = merged(tmp_path, *runs)
    assert outcome.exit_code == 2
    assert message in outcome.stderr
    assert message in (tmp_path / "out" / "junit.xml").read_text()


@pytest.mark.parametrize(
    "broken",
    [
        replace(shard(1, 2), cases=[], interrupted=True),
        replace(shard(1, 2, planned=0, versions={}, problem="no registry"), cases=[]),
    ],
)
def test_a_shard_that_broke_keeps_the_others_results(tmp_path, broken):
    assert merged(tmp_path, broken, shard(2, 2)).exit_code == 2
    assert store.read(tmp_path / "out").cases == shard(2, 2).cases


def test_a_run_that_stopped_at_a_failure_can_be_reported_again(tmp_path):
    outcome = merged(tmp_path, replace(WHOLE, releases=WHOLE.releases[:1], cases=WHOLE.cases[:5]))
    assert outcome.exit_code == 1
    assert "2.2.0: only 5 of 7 cases ran" in outcome.stdout


def test_releases_are_joined_in_the_order_of_their_numbers(tmp_path):
    for sdk in ("1.10.0", "1.9.0"):
        saved(run_of(case(sdk=sdk)), tmp_path / sdk / "results.json")
    saved(run_of(releases=[Release(sdk="9", problem="gone")]), tmp_path / "9" / "results.json")
    for _ in range(2):
        assert (
            "9 could not be tested" in assay("report", tmp_path, "--out", tmp_path / "all").stdout
        )
    assert [each.sdk for each in store.read(tmp_path / "all").releases] == ["1.9.0", "1.10.0", "9"]


def test_a_folder_without_results_is_an_error(tmp_path):
    assert "no results.json" in assay("report", tmp_path, "--out", tmp_path).stderr


def test_reports_replace_earlier_ones_and_leave_other_files(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    write_reports(run_of(case()), tmp_path)
    write_reports(WHOLE, tmp_path)
    assert store.read(tmp_path) == WHOLE
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted([*REPORTS, "notes.txt"])


@pytest.mark.parametrize("name", REPORTS)
def test_a_file_that_we_did_not_write_is_never_replaced(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(AssayError, match=f"will not replace .*{name}"):
        write_reports(WHOLE, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "out").write_text("mine")
    with pytest.raises(AssayError, match="cannot write reports to"):
        write_reports(WHOLE, tmp_path / "out")


@pytest.mark.parametrize(
    ("present", "expected", "absent"),
    [
        (["1.30.0"], ["1.30.0", "2.2.0"], ["2.2.0"]),
        (["1.30.0", "2.2.0", "checkout:sdk"], ["v2.2.0", "checkout:sdk"], []),
        (["1.30.0", "2.2.0"], ["1.30.0", "2.2.0", "latest"], ["latest"]),
        (["2.2.0", "9.0.0", "ts:9.0.0"], ["latest", "ts:latest"], []),
        (["9.0.0", "ts:1.30.0"], ["latest", "ts:latest"], ["ts:latest"]),
        (["9.0.0"], ["9.0.0", "latest"], ["latest"]),
    ],
)
def test_a_release_that_was_expected_is_missed(tmp_path, present, expected, absent):
    path = saved(run_of(*(case(sdk=sdk) for sdk in present)), tmp_path / "in" / "results.json")
    outcome = assay("report", path, *(f"--expect={sdk}" for sdk in expected), "--out", tmp_path)
    assert outcome.exit_code == (2 if absent else 0)
    assert re.findall(r"(\S+) could not be tested", outcome.stdout) == absent
    assert len(store.read(tmp_path).cases) == len(present)


def test_latest_may_be_a_release_that_is_also_expected_by_number(tmp_path):
    newest = newest_release(family_named("python")).label
    path = saved(run_of(case(sdk=newest)), tmp_path / "in.json")
    expected = ("--expect", newest, "--expect", "latest")
    assert assay("report", path, *expected, "--out", tmp_path).exit_code == 0


def test_a_job_that_left_no_results_is_noticed_unasked(tmp_path):
    parts = tmp_path / "parts"
    saved(run_of(case()), parts / "good" / "results.json")
    saved(run_of(case()), parts / "killed" / "reports" / ".results.json.previous")
    saved(run_of(case()), parts / "logs" / "other.json")
    (parts / "empty").mkdir()
    assay("run", "no-such.yaml", "--sdk", "1.30.0", "--out", parts / "mistaken")
    outcome = assay("report", parts, "--out", parts / "all")
    assert outcome.exit_code == 2
    assert re.findall(r"(\S+) could not be tested", outcome.stdout) == [
        *("1.30.0", f"{parts}/empty/", f"{parts}/killed/reports/")
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("second", "status"), [("stdio", 0), ("http", 2)])
def test_shards_of_two_selections_of_one_size_are_refused(tmp_path, second, status):
    assay("new", scenario := tmp_path / "first.yaml")
    for part, way in enumerate(["stdio", second], 1):
        options = ["--transport", way, "--shard", f"{part}/2", "--out", tmp_path / "in" / str(part)]
        assert assay("run", scenario, "--sdk", "2.2.0", *options).exit_code == 0
    outcome = merged(tmp_path)
    assert outcome.exit_code == status
    assert ("checksum of the planned cases" in outcome.stderr) == bool(status)
