"""Photograph a report: `PYTHONPATH=tests python -m report.screenshot PAGE PICTURE [SCENARIO]`.

The picture shows where the releases differ, with a deviation open: SCENARIO's, or the first.
"""

import shutil
import sys
from pathlib import Path

from report.browser import launched, open_case, open_report


def photograph(report, picture, scenario=None):
    with launched(shutil.which("chromium") or sys.exit("chromium is not on PATH")) as browser:
        page = browser.new_page(viewport={"width": 1500, "height": 820})
        open_report(page, Path(report))
        page.get_by_label("Only where releases differ").check()
        line = f'tr:has([data-key$=" {scenario}"])' if scenario else ""
        open_case(page, f"#lines {line} :is(.known, .failed)")
        page.screenshot(path=picture)


if __name__ == "__main__":
    photograph(*sys.argv[1:])
