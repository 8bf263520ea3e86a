import json
import tracemalloc
from pathlib import Path

import pytest

from mcp_assay.errors import AssayError
from mcp_assay.results import store
from mcp_assay.results.model import Release
from report.samples import UNRULY, assay, case, run_of, saved, step, unruly_case

RUN = run_of(
    case(steps=[step(observed={"result": {"big": 2**70, "text": "é😀\0"}})], seconds=0.25),
    case("b", "known", row="ελ", covers=("call.x",), link="https://example.com"),
    releases=[Release(sdk="9.9.9", shard=(1, 2), problem="no such release")],
)


ENCODED = b"".join(store.encode_in_pieces(RUN))


def test_results_read_back_whole_from_the_file_or_its_folder(tmp_path):
    path = saved(RUN, tmp_path / "results.json")
    assert store.read(path) == store.read(tmp_path) == RUN


def test_a_file_of_format_1_always_opens(tmp_path):
    """The sample is from a real run, and is never to be changed or made again."""
    sample = Path(__file__).with_name("format-1.json")
    results = store.read(sample)
    assert [bool(release.problem) for release in results.releases] == [False, False, True]
    failed, passed = results.cases[:2]
    assert (failed.sdk, failed.status, failed.failure.checks) == ("1.30.0", "failed", ("no-leak",))
    assert "CANARY-7731" in failed.step_records()[-1]["observed"]["error"]["message"]
    assert (passed.sdk, passed.status) == ("2.2.0", "passed")
    assert "2 passed, 0 known, 1 failed" in assay("report", sample, "--out", tmp_path).stdout


def test_a_run_without_cases_reads_back(tmp_path):
    assert store.read(saved(run_of(), tmp_path / "r.json")) == run_of()


def test_the_fields_that_other_programs_rely_on_are_always_there():
    document = json.loads(ENCODED)
    assert document["format"] == 1
    named = {"scenario", "row", "sdk", "client", "server", "transport", "revision", "level"}
    assert set(document["cases"][0]) >= named | {"status"}


def test_a_lone_surrogate_is_spelt_out_and_all_else_is_kept(tmp_path):
    [read] = store.read(saved(run_of(unruly_case()), tmp_path / "r.json")).cases
    expected = UNRULY.replace("\ud800", "\\ud800")
    assert read.failure.got == read.sdk == expected
    assert read.step_records()[0]["observed"] == {"result": {expected: expected}}


@pytest.mark.parametrize(
    ("value", "kept"), [(float("nan"), "NaN"), (-1e999, "-Infinity"), ("\udc00", "\\udc00")]
)
def test_steps_that_are_not_strict_json_become_so(tmp_path, value, kept):
    results = run_of(case(steps=[step(observed={"result": value})]))
    [read] = store.read(saved(results, tmp_path / "r.json")).cases
    assert read.step_records()[0]["observed"] == {"result": kept}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_still_opens(tmp_path, encoding):
    path = tmp_path / "r.json"
    text = json.dumps(json.loads(ENCODED), indent=2, ensure_ascii=False)
    path.write_text(text, encoding, newline="\r\n")
    read = store.read(path)
    assert read.cases[0].step_records() == RUN.cases[0].step_records()
    assert read.cases[1].row == "ελ"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "damaged, or not a result file"),
        (ENCODED[:-30], "truncated"),
        (b"<testsuites/>", "damaged, or not a result file"),
        (b"\xff\xfe\x00", "damaged, or not a result file"),
        (b"[" * 100_000, "not a result file"),
        (b'{"format": 1, "tools": []}', "not a result file of mcp-assay"),
        (b'{"format": 2, "assay": "3.0", "cases": {}}', "format 2, written by mcp-assay 3.0"),
        (ENCODED.replace(b'"known"', b'"fine"'), "$.cases[1].status"),
        (ENCODED.replace(b'"must"', b'"may"'), "unknown release or level"),
        (ENCODED.replace(b'"wire"', b'"wore"'), "the steps of `$.cases[0]`"),
        (ENCODED.replace(b"9.9.9", b"2.2.0"), "listed twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, message):
    path = tmp_path / "r.json"
    path.write_bytes(content)
    with pytest.raises(AssayError) as raised:
        store.read(path)
    assert str(raised.value).startswith(f"{path}: ")
    assert message in str(raised.value)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(AssayError, match=r"results\.json: No such file"):
        store.read(tmp_path)


def test_a_large_file_comes_back_whole_with_its_steps_out_of_memory(tmp_path):
    steps = [[step(wire=[f"<- {number} " + "x" * 20_000])] for number in range(2500)]
    cases = [case(f"a/{number}", steps=own) for number, own in enumerate(steps)]
    path = saved(run_of(*cases), tmp_path / "results.json")
    tracemalloc.start()
    results = store.read(path)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < path.stat().st_size / 2
    assert b"".join(store.encode_in_pieces(results)) == path.read_bytes()


def test_a_large_run_holds_few_of_its_cases_and_gets_all_back_in_order():
    def cases():
        return (case(f"s{n}", steps=[step(wire=[f"-> {n}"])]) for n in range(6010))

    finished = store.FinishedCases()
    tracemalloc.start()
    for each in cases():
        finished.add(each)
    held, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < most / 10
    assert finished.all() == list(cases())


def test_cases_that_saw_the_same_stay_alike_wherever_they_come_in_a_large_run():
    finished = store.FinishedCases()
    for _ in range(3001):
        finished.add(case(steps=[step(wire=["<- \ud83d"])]))
    assert len({bytes(each.steps) for each in finished.all()}) == 1
