from markdown_it import MarkdownIt

from mcp_assay.report import markdown
from mcp_assay.results.model import Release
from report.samples import UNRULY, case, failure, run_of, unruly_case


def summary(results):
    return b"".join(markdown.render(results)).decode()


def test_a_known_deviation_does_not_count_as_conforming():
    text = summary(run_of(case("a"), case("b", "known"), case("c", "skipped")))
    assert "## MCP conformance: OK" in text
    assert "| 2.2.0 | 1/2 | 1 | 1 | 0 | 1 |" in text


def test_a_failure_on_many_releases_is_shown_once():
    text = summary(run_of(*(case(status="failed", sdk=f"1.{n}") for n in range(3))))
    assert text.count("FAILED output/score") == 1
    assert "2 more cases, on 1.1, 1.2" in text


def test_it_fits_a_job_summary_and_counts_what_it_leaves_out():
    huge = failure(got="😀" * 100_000)
    text = summary(run_of(*(case(f"s{n}", "failed", failure=huge) for n in range(300))))
    assert len(text.encode()) < 1024 * 1024
    assert f"And {300 - text.count('FAILED s')} more cases" in text


def test_markup_stays_text():
    text = summary(run_of(unruly_case(), releases=[Release(sdk="a|b", problem=UNRULY)]))
    page = MarkdownIt().enable("table").render(text)
    assert "<img" not in page and "</script>" not in page
    assert page.count("<pre>") == 2
    assert "<td>a|b</td>" in page
