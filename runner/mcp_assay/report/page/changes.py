"""What `compare` finds between any two releases, as tables in which the page only looks it up."""

from mcp_assay.analysis.transitions import RevisionChange, transitions
from mcp_assay.report.page.rows import Row
from mcp_assay.results.model import Results, Setup
from mcp_assay.vocabulary import JsonObject


def change_tables(results: Results, rows: list[Row]) -> JsonObject:
    positions: dict[Setup, list[int]] = {}
    for position, row in enumerate(rows):
        positions.setdefault(Setup.of(row.first), []).append(position)
    changes: dict[tuple[RevisionChange, ...], int] = {}
    setups = []
    for each in transitions(results) if len(results.releases) > 1 else ():
        behaviours = [each.behaviours[release.sdk] for release in results.releases]
        table = [[changes.setdefault(cell, len(changes)) for cell in line] for line in each.changes]
        setups.append({"rows": positions[each.setup], "behaviours": behaviours, "table": table})
    return {"setups": setups, "changes": list(changes)}
