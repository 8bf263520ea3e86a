"""`junit.xml`: a suite for each release."""

from collections.abc import Iterator
from xml.etree import ElementTree

import junit_xml

from mcp_assay.report.cases import failure_text, gist
from mcp_assay.report.tally import all_skipped
from mcp_assay.results.identity import Variants, by_release
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.results.text import clean, clean_lines, clip

_MESSAGE_LENGTH = 300


def render(results: Results) -> Iterator[bytes]:
    """Suite by suite: junit-xml's whole-report function holds several copies of everything."""
    yield b'<?xml version="1.0" encoding="utf-8"?>\n<!-- Written by mcp-assay -->\n<testsuites>\n'
    variants = Variants(results)
    cases = by_release(results)
    for release in results.releases:
        yield _serialized(_suite(release, cases[release.sdk], variants))
    if results.interrupted:
        stopped = _broken("the run finishes", "The run was interrupted; cases are missing.")
        yield _serialized(junit_xml.TestSuite("mcp-assay", [stopped]).build_xml_doc())
    yield b"</testsuites>\n"


def _suite(release: Release, cases: list[CaseResult], variants: Variants) -> ElementTree.Element:
    tests = list(map(_test, cases, variants.of(cases)))
    if release.problem:
        tests.append(_broken("the release can be tested", release.problem))
    elif all_skipped(cases) and not release.shard:
        tests.append(_broken("the release can be tested", "Every case was skipped."))
    properties = {
        "sdk": release.sdk,
        **{f"version.{name}": version for name, version in release.versions.items()},
        "revision": ",".join(sorted({case.revision for case in cases})),
        "transport": ",".join(sorted({case.transport for case in cases})),
    }
    suite: ElementTree.Element = junit_xml.TestSuite(
        clean(release.sdk),
        tests,
        properties={clean(name): clean(value) for name, value in properties.items()},
    ).build_xml_doc()

    # junit-xml has no properties for a single case. Cases that ran alike share one element.
    shared: dict[tuple[str, str, str], ElementTree.Element] = {}
    for case, element in zip(cases, suite.iterfind("testcase"), strict=False):
        key = case.revision, case.transport, case.level
        if key not in shared:
            shared[key] = ElementTree.Element("properties")
            for name, value in zip(("revision", "transport", "level"), key, strict=True):
                ElementTree.SubElement(shared[key], "property", name=name, value=clean(value))
        element.insert(0, shared[key])
    return suite


def _test(case: CaseResult, variant: str) -> junit_xml.TestCase:
    test = junit_xml.TestCase(
        name=clean(case.scenario + ("" if case.row is not None else " ") + variant),
        classname=clean(case.scenario),
        elapsed_sec=case.seconds,
        file=case.file and clean(case.file),
        line=case.failure and case.failure.line,
    )
    if case.status == "passed":
        return test
    message = clip(gist(case), _MESSAGE_LENGTH)
    if case.status == "skipped":
        test.add_skipped_info(message)
    elif case.status == "known":
        test.add_skipped_info(f"known deviation: {message}", failure_text(case))
    elif case.status == "error":
        test.add_error_info(message, failure_text(case))
    else:
        test.add_failure_info(message, failure_text(case), case.status)
    return test


def _broken(name: str, problem: str) -> junit_xml.TestCase:
    test = junit_xml.TestCase(name, classname="mcp-assay")
    test.add_error_info(clip(clean(problem), _MESSAGE_LENGTH), "\n".join(clean_lines(problem)))
    return test


def _serialized(suite: ElementTree.Element) -> bytes:
    for element in (suite, *suite):
        element.tail = "\n"
    return ElementTree.tostring(suite, encoding="unicode").encode()
