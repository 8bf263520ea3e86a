"""Each file in refused/ marks the lines at fault with `# refused: PART OF THE MESSAGE`."""

from pathlib import Path

import pytest

from mcp_assay.files.diagnostics import FileError
from mcp_assay.loading.load import load

FILES = sorted(Path(__file__).with_name("refused").glob("[!_]*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_refused_at_the_marked_lines_and_no_others(path):
    marked = {
        number: line.partition("# refused: ")[2]
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if "# refused: " in line
    }
    with pytest.raises(FileError) as caught:
        load([path])
    problems = caught.value.problems
    assert [problem.line for problem in problems] == list(marked), caught.value
    for problem in problems:
        assert marked[problem.line] in problem.message
