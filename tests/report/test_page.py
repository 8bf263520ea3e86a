import shutil

import pytest

from mcp_assay.report import html
from mcp_assay.results.model import Release
from mcp_assay.text import clean
from report.browser import launched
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
def browser(tmp_path_factory):
    chromium = shutil.which("chromium") or pytest.skip("chromium is not on PATH")
    with launched(chromium, tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def page(browser, tmp_path):
    def opened(results):
        path = tmp_path / "index.html"
        path.write_bytes(b"".join(html.render(results)))
        browser.open(path)
        return browser

    return opened


def test_the_grid_has_areas_scores_and_a_sign_for_each_status(page):
    shown = page(RUN)
    assert shown.texts("thead button") == ["1.30.0", "2.2.0"]
    assert shown.texts(".area th") == ["input", "output"]
    assert shown.texts("#scores td small") == ["1/3", "2/3", "1/1"]
    assert shown.texts("#lines .cell") == ["K1/2", "✓2", "\N{EN DASH}", "✓", "✗", "K"]
    shown.click(".toggle")
    assert shown.texts(".case .cell") == ["K", "✓", "✓", "✓"]


@pytest.mark.parametrize(
    ("name", "value", "left"),
    [
        ("level", "advice", ["enum"]),
        ("status", "f", ["score"]),
        ("status", "kfe", ["types", "score"]),
        ("text", "TYPES[word]", ["types"]),
        ("text", "output.conforms", ["score"]),
        ("text", "nothing like it", []),
        ("differing", True, ["types"]),
    ],
)
def test_filters(page, name, value, left):
    shown = page(RUN)
    shown.filter(name, value)
    assert shown.texts(".toggle") == left


def test_a_cell_opens_its_worst_case_and_leads_to_the_rest(page):
    shown = page(RUN)
    shown.open_case("#lines .known")
    assert shown.texts("#rerun") == ["mcp-assay run -k input/types"]
    assert shown.texts(".at-fault .wire") == ["<- ninety-nine"]
    assert {"1.30.0, revision 2025-06-18", "why it is known"} <= set(shown.texts("#detail dd"))
    shown.open_case("#next")
    assert shown.texts("#detail h2 .cell") == ["✓ passed"]
    shown.click("#close")
    assert shown.evaluate("document.getElementById('panel').hidden")


def test_a_release_opens_its_counts_and_versions(page):
    shown = page(RUN)
    shown.click("thead button")
    assert shown.texts("#detail .versions dd") == ["1.30.0", "0.1.0"]
    assert shown.texts("#detail tr:nth-child(2) td") == list("1110000")


def test_markup_stays_text(page):
    shown = page(run_of(unruly_case(), releases=[Release(sdk=MARKUP, problem=UNRULY)]))
    shown.open_case("#lines .cell")
    assert shown.texts(".wire") == shown.texts("#rerun") == [clean(UNRULY)]
    assert shown.texts("thead button") == [clean(UNRULY), MARKUP]
    assert shown.texts("img, a") == []
    shown.click("thead th:last-child button")
    assert shown.texts("#detail p") == [clean(UNRULY)]
    assert shown.evaluate("document.title") == "MCP conformance: INCOMPLETE"


def test_a_large_matrix_is_small_and_drawn_as_it_is_scrolled(page, tmp_path):
    cases = [
        case(f"a/s{n:03}", steps=[step(wire=[f"-> {n} {'x' * 999}"])], sdk=f"1.{minor}.0")
        for minor in range(60)
        for n in range(100)
    ]
    shown = page(run_of(*cases))
    assert (tmp_path / "index.html").stat().st_size < 50 * len(cases)
    assert len(shown.texts(".toggle")) < 100
    shown.wait_for(
        "document.getElementById('more').scrollIntoView(),"
        "document.querySelectorAll('.toggle').length === 100"
    )
    shown.open_case("#lines tr:last-child td:last-child .cell")
    assert shown.texts(".wire")[0].startswith("-> 99 x")


def test_a_warning_and_every_failure_of_a_case_are_shown(page):
    first, second = failure(step=1, got="one"), failure(got="two", at="call risk_score")
    shown = page(run_of(case("a", "warning", STEPS, failure=first, further=(second,), unplayed=1)))
    shown.open_case("#lines .warning")
    assert {"one", "two", "call risk_score, line 21"} <= set(shown.texts("#detail dd"))
    assert "unplayed" in shown.texts("#detail dt")
    assert len(shown.texts(".at-fault")) == 2


def test_the_guard_has_rows_of_its_own(page):
    shown = page(run_of(case(status="known"), case(client="guarded")))
    assert shown.texts(".area th") == ["output", "The guard (in no score)"]
    assert shown.texts("#lines .cell") == ["K", "✓"]
    shown.click(".toggle")
    assert shown.texts(".case .cell") == ["K"]
