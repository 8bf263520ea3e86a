import shutil

import pytest
from playwright.sync_api import expect

from mcp_assay.report import html
from mcp_assay.results.model import Release
from mcp_assay.text import clean
from report.browser import launched, open_case, open_report
from report.samples import MARKUP, UNRULY, case, failure, run_of, step, unruly_case

STEPS = [step(1, "connect", wire=["-> initialize"]), step(2, wire=["<- ninety-nine"])]
RUN = run_of(
    case("input/types", "known", STEPS, sdk="1.30.0", row="word", revision="2025-06-18"),
    case("input/types", sdk="1.30.0", row="null", revision="2025-06-18"),
    case("output/enum", "skipped", sdk="1.30.0", level="advice"),
    case("output/score", "failed", sdk="1.30.0", covers=("output.conforms",)),
    case("input/types", row="word"),
    case("input/types", row="null"),
    case("output/enum", level="advice"),
    case("output/score", "known"),
)


@pytest.fixture(scope="module")
def browser():
    with launched(shutil.which("chromium") or pytest.skip("chromium is not on PATH")) as browser:
        yield browser


@pytest.fixture
def page_of(browser, tmp_path):
    def opened(results):
        path = tmp_path / "index.html"
        path.write_bytes(b"".join(html.render(results)))
        open_report(page, path)
        return page

    errors = []
    with browser.new_page(viewport={"width": 1400, "height": 800}) as page:
        page.on("pageerror", lambda error: errors.append(error))
        yield opened
    assert errors == []


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def test_the_grid_has_areas_scores_and_a_sign_for_each_status(page_of):
    page = page_of(RUN)
    assert texts(page, "thead button") == ["1.30.0", "2.2.0"]
    assert texts(page, ".area th") == ["input", "output"]
    assert texts(page, "#scores td small") == ["1/3", "2/3", "1/1"]
    assert texts(page, "#lines .cell") == ["K1/2", "✓2", "\N{EN DASH}", "✓", "✗", "K"]
    page.locator(".toggle").first.click()
    assert texts(page, ".case .cell") == ["K", "✓", "✓", "✓"]


@pytest.mark.parametrize(
    ("label", "choice", "left"),
    [
        ("Level", "advice", ["enum"]),
        ("Status", "failed", ["score"]),
        ("Status", "not conforming", ["types", "score"]),
    ],
)
def test_filtering_by_a_choice(page_of, label, choice, left):
    page = page_of(RUN)
    page.get_by_label(label, exact=True).select_option(label=choice)
    assert texts(page, ".toggle") == left


@pytest.mark.parametrize(
    ("text", "left"),
    [("TYPES[word]", ["types"]), ("output.conforms", ["score"]), ("nothing like it", [])],
)
def test_filtering_by_text(page_of, text, left):
    page = page_of(RUN)
    page.get_by_role("searchbox").fill(text)
    assert texts(page, ".toggle") == left


def test_filtering_by_difference(page_of):
    page = page_of(RUN)
    page.get_by_label("Only where releases differ").check()
    assert texts(page, ".toggle") == ["types"]


def test_a_cell_opens_its_worst_case_and_leads_to_the_rest(page_of):
    page = page_of(RUN)
    open_case(page, "#lines .known")
    assert texts(page, "#rerun") == ["mcp-assay run -k input/types"]
    assert texts(page, ".at-fault .wire") == ["<- ninety-nine"]
    assert {"1.30.0, revision 2025-06-18", "why it is known"} <= set(texts(page, "#detail dd"))
    open_case(page, "#next")
    assert texts(page, "#detail h2 .cell") == ["✓ passed"]
    page.locator("#close").first.click()
    expect(page.locator("#panel")).to_be_hidden()


def test_a_release_opens_its_counts_and_versions(page_of):
    page = page_of(RUN)
    page.locator("thead button").first.click()
    assert texts(page, "#detail .versions dd") == ["1.30.0", "0.1.0"]
    assert texts(page, "#detail tr:nth-child(2) td") == list("1110000")


def test_markup_stays_text(page_of):
    page = page_of(run_of(unruly_case(), releases=[Release(sdk=MARKUP, problem=UNRULY)]))
    open_case(page, "#lines .cell")
    assert texts(page, ".wire") == texts(page, "#rerun") == [clean(UNRULY)]
    assert texts(page, "thead button") == [clean(UNRULY), MARKUP]
    assert texts(page, "img, a") == []
    page.locator("thead th:last-child button").first.click()
    assert texts(page, "#detail p") == [clean(UNRULY)]
    assert page.title() == "MCP conformance: INCOMPLETE"


def test_a_large_matrix_is_small_and_drawn_as_it_is_scrolled(page_of, tmp_path):
    cases = [
        case(f"a/s{n:03}", steps=[step(wire=[f"-> {n} {'x' * 999}"])], sdk=f"1.{minor}.0")
        for minor in range(60)
        for n in range(100)
    ]
    page = page_of(run_of(*cases))
    assert (tmp_path / "index.html").stat().st_size < 50 * len(cases)
    assert len(texts(page, ".toggle")) < 100
    page.wait_for_function("""() => {
        document.getElementById("more").scrollIntoView();
        return document.querySelectorAll(".toggle").length === 100;
    }""")
    open_case(page, "#lines tr:last-child td:last-child .cell")
    assert texts(page, ".wire")[0].startswith("-> 99 x")


def test_a_warning_and_every_failure_of_a_case_are_shown(page_of):
    first, second = failure(step=1, got="one"), failure(got="two", at="call risk_score")
    page = page_of(
        run_of(case("a", "warning", STEPS, failure=first, further=(second,), unplayed=1))
    )
    open_case(page, "#lines .warning")
    assert {"one", "two", "call risk_score, line 21"} <= set(texts(page, "#detail dd"))
    assert "unplayed" in texts(page, "#detail dt")
    assert len(texts(page, ".at-fault")) == 2


def test_the_guard_has_rows_of_its_own(page_of):
    page = page_of(run_of(case(status="known"), case(client="guarded")))
    assert texts(page, ".area th") == ["output", "The guard (in no score)"]
    assert texts(page, "#lines .cell") == ["K", "✓"]
    page.locator(".toggle").first.click()
    assert texts(page, ".case .cell") == ["K"]
