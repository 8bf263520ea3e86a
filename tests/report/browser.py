"""The report's page in the Chromium that is on PATH."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright


@contextmanager
def launched(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


def open_report(page, path):
    page.goto(path.resolve().as_uri())
    page.locator("#shown:not(:empty)").wait_for()


def open_case(page, selector):
    """Click the first match, and wait until the case that it leads to has been unpacked."""
    page.locator("#detail h2").evaluate_all("headings => headings.forEach(each => each.remove())")
    page.locator(selector).first.click()
    page.locator("#detail h2").wait_for()
