"""Imports run one way, in the order of the table in docs/architecture.md."""

import re

from running import ROOT

PACKAGE = ROOT / "runner/mcp_assay"


def test_a_package_imports_only_those_above_it():
    order = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/architecture.md").read_text("utf-8"), re.M)
    assert set(order) == {path.parent.name for path in PACKAGE.glob("*/__init__.py")}
    upward = [
        (str(path.relative_to(PACKAGE)), imported)
        for position, package in enumerate(order)
        for path in (PACKAGE / package).rglob("*.py")
        for imported in re.findall(r"from mcp_assay(?:\.| import )(\w+)", path.read_text("utf-8"))
        if imported in order[position + 1 :]
    ]
    assert upward == []
