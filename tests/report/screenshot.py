"""Photograph a report: `PYTHONPATH=tests python -m report.screenshot PAGE PICTURE [SCENARIO]`.

The picture shows where the releases differ, with a deviation open: SCENARIO's, or the first.
"""

import base64
import shutil
import sys
import tempfile
from pathlib import Path

from report.browser import launched


def photograph(page, picture, scenario=None):
    profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with profile, launched(shutil.which("chromium"), profile.name) as browser:
        browser.open(Path(page), 1500, 820)
        browser.filter("differing", True)
        line = f'tr:has([data-name="{scenario}"])' if scenario else ""
        browser.open_case(f"#lines {line} :is(.known, .failed)")
        Path(picture).write_bytes(base64.b64decode(browser.send("Page.captureScreenshot")["data"]))


if __name__ == "__main__":
    photograph(*sys.argv[1:])
