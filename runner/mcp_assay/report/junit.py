"""`junit.xml`: a suite for each release."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree

import junit_xml

from mcp_assay.report.cases import failure_text, gist
from mcp_assay.report.tally import all_skipped
from mcp_assay.results.identity import Variants, by_release
from mcp_assay.results.model import CaseResult, Release, Results
from mcp_assay.text import clean, clean_lines, clip, map_strings, one_line

_MESSAGE_LENGTH = 300
_BATCH = 1000
_TOTALS = ("tests", "failures", "errors", "skipped", "time")


def render(results: Results) -> Iterator[bytes]:
    variants = Variants(results)
    cases = by_release(results)
    suites = [_release(each, cases[each.sdk], variants) for each in results.releases]
    if results.interrupted:
        stopped = _broken("the run finishes", "The run was interrupted; cases are missing.")
        suites.append(_Part.around(junit_xml.TestSuite("mcp-assay").build_xml_doc(), [stopped]))
    yield b'<?xml version="1.0" encoding="utf-8"?>\n<!-- Written by mcp-assay -->\n'
    yield from _Part.around(ElementTree.Element("testsuites"), suites).pieces


@dataclass(frozen=True, slots=True)
class _Part:
    """Finished XML with its counts. The tree of a whole large run would not fit in memory."""

    pieces: list[bytes]
    totals: dict[str, float]

    @classmethod
    def inside(cls, suite: ElementTree.Element) -> "_Part":
        totals = {name: float(suite.attrib[name]) for name in _TOTALS}
        suite.attrib.clear()
        for test in suite:
            test.tail = "\n"
        return cls([_unclosed(suite).removeprefix(b"<testsuite>")], totals)

    @classmethod
    def around(cls, element: ElementTree.Element, parts: list["_Part"]) -> "_Part":
        totals = {name: sum(part.totals[name] for part in parts) for name in _TOTALS}
        for name, total in totals.items():
            element.set(name, f"{total:.{3 if name == 'time' else 0}f}")
        inner = (piece for part in parts for piece in part.pieces)
        return cls([_unclosed(element), b"\n", *inner, f"</{element.tag}>\n".encode()], totals)


def _unclosed(element: ElementTree.Element) -> bytes:
    text = ElementTree.tostring(element, encoding="unicode", short_empty_elements=False)
    return text.removesuffix(f"</{element.tag}>").encode()


def _release(release: Release, cases: list[CaseResult], variants: Variants) -> _Part:
    names = variants.of(cases)
    parts = [
        _batch(cases[start : start + _BATCH], names[start : start + _BATCH])
        for start in range(0, len(cases), _BATCH)
    ]
    if release.problem:
        parts.append(_broken("the release can be tested", release.problem))
    elif all_skipped(cases) and not release.shard:
        parts.append(_broken("the release can be tested", "Every case was skipped."))
    properties = {
        "sdk": release.sdk,
        **{f"version.{name}": version for name, version in release.versions.items()},
        "revision": ",".join(sorted({case.revision for case in cases})),
        "transport": ",".join(sorted({case.transport for case in cases})),
    }
    suite = junit_xml.TestSuite(clean(release.sdk), properties=map_strings(properties, clean))
    return _Part.around(suite.build_xml_doc(), parts)


def _batch(cases: list[CaseResult], names: list[str]) -> _Part:
    suite = junit_xml.TestSuite("", list(map(_test, cases, names))).build_xml_doc()
    for case, test in zip(cases, suite, strict=True):
        # junit-xml has no properties for a single case.
        properties = ElementTree.Element("properties")
        for name in ("revision", "transport", "level"):
            value = clean(getattr(case, name))
            ElementTree.SubElement(properties, "property", name=name, value=value)
        test.insert(0, properties)
    return _Part.inside(suite)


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


def _broken(name: str, problem: str) -> _Part:
    test = junit_xml.TestCase(name, classname="mcp-assay")
    test.add_error_info(clip(one_line(problem), _MESSAGE_LENGTH), "\n".join(clean_lines(problem)))
    return _Part.inside(junit_xml.TestSuite("", [test]).build_xml_doc())
