"""The work of `mcp-assay propose`: from result files to new and rewritten known deviations."""

from collections.abc import Sequence
from pathlib import Path

from mcp_assay import bundled
from mcp_assay.errors import AssayError
from mcp_assay.known.evidence import Evidence
from mcp_assay.known.failures import NumberedStep
from mcp_assay.known.format import KnownFailure, files_in, read_entries
from mcp_assay.known.upkeep import propose
from mcp_assay.known.writing import render, rewrite
from mcp_assay.results import store
from mcp_assay.text import clean


def propose_from(
    sources: Sequence[Path], known_paths: Sequence[Path], write: bool, prune: bool
) -> tuple[str, list[str]]:
    """The YAML to print, and notes for the user."""
    files = files_in(known_paths)
    existing = read_entries(files)
    # Where a folder has no result file, reading it says so.
    paths = [path for at in sources for path in sorted(at.rglob(store.FILE_NAME)) or [at]]
    is_bundled = any(file.resolve().parent == bundled.KNOWN for file in files)
    evidence = Evidence(map(store.read, paths), by_suite_path=is_bundled)
    if prune and evidence.gaps:
        raise AssayError(clean(f"--prune needs complete results, but {evidence.gaps[0]}"))

    proposal = propose(evidence, existing if known_paths else None, prune)
    notes = list(dict.fromkeys(proposal.notes))
    for file in files if write else ():
        old, new = (
            [entry for entry in entries if entry.deviation.file == str(file)]
            for entries in (existing, proposal.entries)
        )
        if rewrite(file, old, new):
            notes.append(f"rewrote {file}")
    if numbered := sum(isinstance(entry.fails, NumberedStep) for entry in proposal.entries):
        notes.append(f"entries that name a step by number, until a new run tests them: {numbered}")
    shown = [entry for entry in proposal.entries if not (write and entry.deviation.reason)]
    deviations = _by_deviation(shown, existing)
    blank = sum(not entries[0].deviation.reason for entries in deviations)
    notes.append(f"new deviations that need a reason: {blank}")
    return render(deviations, proposal.hints) if deviations or not write else "", notes


def _by_deviation(
    entries: Sequence[KnownFailure], existing: Sequence[KnownFailure]
) -> list[list[KnownFailure]]:
    """The existing deviations in their order, and then the entries with no reason.

    Those are grouped by scenario and releases, as a guess at what one reason will cover.
    """
    groups: dict[object, list[KnownFailure]] = {entry.deviation: [] for entry in existing}
    for entry in entries:
        guess = entry.scenario, *sorted(entry.ranges.items())
        groups.setdefault(entry.deviation if entry.deviation.reason else guess, []).append(entry)
    return [group for group in groups.values() if group]
