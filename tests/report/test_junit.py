from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from mcp_assay.report import junit
from mcp_assay.results.model import CONNECTION, UNPLANNED, Release
from report.samples import MARKUP, case, run_of, step, unruly_case


def parsed(results):
    return ElementTree.fromstring(b"".join(junit.render(results)))


def names(suite):
    return [test.get("name") for test in suite.iter("testcase")]


def properties(element):
    return {each.get("name"): each.get("value") for each in element.find("properties")}


@pytest.mark.parametrize(
    ("status", "tags", "message"),
    [
        ("passed", [], None),
        ("failed", ["failure"], "expected error: kind client; got result"),
        ("known", ["skipped"], "known deviation: why it is known"),
        ("fixed", ["failure"], "why it is fixed"),
        ("skipped", ["skipped"], "why it is skipped"),
        ("error", ["error"], "why it is error"),
    ],
)
def test_each_status_has_its_element(status, tags, message):
    _, *children = parsed(run_of(case(status=status))).find("testsuite/testcase")
    assert [child.tag for child in children] == tags
    assert all(message in child.get("message") for child in children)


def test_a_release_is_a_suite_with_its_properties():
    old, new = parsed(run_of(case(sdk="1.30.0"), case("a", "failed"), case("b", transport="http")))
    assert (old.get("name"), new.get("name")) == ("1.30.0", "2.2.0")
    assert (new.get("tests"), new.get("failures")) == ("2", "1")
    assert properties(new) == {
        "sdk": "2.2.0",
        "version.mcp": "2.2.0",
        "revision": "2025-11-25",
        "transport": "http,stdio",
    }
    assert [properties(test)["transport"] for test in new.iter("testcase")] == ["stdio", "http"]


def test_the_totals_of_a_long_run_add_up():
    cases = [case(f"s{n}", "failed" if n % 500 else "known", seconds=0.5) for n in range(1200)]
    document = parsed(run_of(*cases, case(sdk="1.30.0")))
    totals = {"tests": "1201", "failures": "1197", "errors": "0", "skipped": "3", "time": "600.000"}
    assert document.attrib == totals
    assert [len(names(suite)) for suite in document] == [1200, 1]


def test_names_stay_when_releases_default_to_different_revisions():
    old, new = parsed(
        run_of(case(sdk="1.10.1", revision="2025-06-18"), case(), case(revision="2026-07-28"))
    )
    assert names(old) == names(new)[:1]
    assert len(set(names(new))) == 2


def test_names_stay_and_are_unique_on_every_revision():
    old, new = parsed(
        run_of(
            case(sdk="1.10.1", revision="2025-06-18"),
            case(revision="2025-06-18"),
            case(),
            case(file="elsewhere/output/score.yaml"),
        )
    )
    assert names(old) == names(new)[:1]
    assert len(set(names(new))) == 3


@pytest.mark.parametrize(
    "results",
    [
        run_of(case(), interrupted=True),
        run_of(case(), releases=[Release(sdk="9.9", problem="no such\0 release")]),
        run_of(case(status="skipped")),
    ],
)
def test_an_incomplete_run_is_not_green(results):
    document = parsed(results)
    assert len(document.findall("testsuite/testcase/error")) == 1
    assert sum(int(suite.get("errors")) for suite in document) == 1


@pytest.mark.parametrize("status", ["failed", "known", "fixed", "skipped", "error"])
def test_any_text_gives_xml_that_parses(status):
    test = parsed(run_of(unruly_case(status))).find("testsuite/testcase")
    assert MARKUP in test.get("name")
    assert r"\ud800" in test[1].get("message")


SKIPPED = run_of(case(status="skipped"))


@pytest.mark.parametrize(
    ("results", "status"),
    [
        (run_of(case(status="skipped", sdk="1.30.0"), case()), 0),
        (run_of(case(status="skipped", sdk="1.30.0"), case(status="failed")), 1),
        (replace(SKIPPED, releases=[Release(sdk="2.2.0", planned=2, shard=(1, 2))]), 2),
        (replace(SKIPPED, cases=[*SKIPPED.cases, case(CONNECTION, "warning", index=UNPLANNED)]), 2),
    ],
)
def test_it_agrees_with_the_exit_status(results, status):
    document = parsed(results)
    shown = 2 if int(document.get("errors")) else min(int(document.get("failures")), 1)
    assert shown == results.exit_status == status


def test_reporters_can_tell_the_tests_of_two_releases_apart():
    broken = [Release(sdk=sdk, problem="gone") for sdk in ("8.8", "9.9")]
    document = parsed(run_of(case(sdk="1.30.0"), case(), releases=broken))
    keys = {(test.get("classname"), test.get("name")) for test in document.iter("testcase")}
    assert len(keys) == 4
    assert ("2.2.0.output/score", "output/score raw -> low-level stdio handshake") in keys


def test_a_large_matrix_fits_gitlab_and_keeps_the_details_of_its_failures():
    steps = [step(wire=["<- " + "x" * 200] * 3)]
    statuses = ("passed",) * 6 + ("known", "known", "skipped", "skipped")
    cases = [
        case(f"area/a-scenario-with-a-name-{n}", statuses[n % 10], steps, row="a-row", seconds=0.1)
        for n in range(1340)
    ]
    matrix = [replace(each, sdk=f"1.{minor}.0") for minor in range(50) for each in cases]
    text = b"".join(junit.render(run_of(*matrix, case(status="failed"))))
    assert len(text) < 16_000_000
    document = ElementTree.fromstring(text)
    assert document.get("tests") == "67001"
    assert "rerun" in document.find(".//failure").text
