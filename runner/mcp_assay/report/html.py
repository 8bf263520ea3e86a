"""`index.html`: one self-contained page, which draws each of its views from data that it carries.

The data is compressed JSON in several parts, so that the page opens without unpacking most of it.
"""

import base64
import hashlib
import html
import json
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from string import Template

from mcp_assay.report.page import details
from mcp_assay.report.page.changes import change_tables
from mcp_assay.report.page.index import index
from mcp_assay.report.page.rows import rows_of
from mcp_assay.report.summary import Tally
from mcp_assay.results.model import Results
from mcp_assay.vocabulary import Json

_PAGE = Path(__file__).with_name("page")
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)


def render(results: Results, changes: Iterator[bytes] | None = None) -> Iterator[bytes]:
    """`changes` is what `render_changes` gives, if the caller has had it made elsewhere."""
    rows = rows_of(results)
    size = max(1, details.CASES_IN_A_CHUNK // max(1, len(results.releases)))
    data = index(results, rows)
    data["rowsInAChunk"] = size
    script = "".join(_modules(_PAGE / "script" / "main.mjs", set()))
    summary = [str(Tally.of(results.cases)), *data["notices"]]
    page = Template((_PAGE / "page.html").read_text("utf-8")).substitute(
        verdict=data["verdict"],
        summary="".join(f"<p>{html.escape(line)}</p>" for line in summary),
        style=(_PAGE / "page.css").read_text("utf-8"),
        script=script,
        script_digest=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    yield page.encode()
    yield _part("index", _json(data))
    for number, start in enumerate(range(0, len(rows), size)):
        yield _part(f"chunk-{number}", details.chunk(rows[start : start + size]))
    yield from changes or render_changes(results)
    yield b"</body>\n</html>\n"


def render_changes(results: Results) -> Iterator[bytes]:
    """The part for the view Compare. For a matrix, it takes as long as all else in the reports."""
    yield _part("changes", _json(change_tables(results, rows_of(results))))


def _modules(path: Path, seen: set[Path]) -> Iterator[str]:
    """The module after those that it imports. They share one scope, so no name may repeat."""
    if path not in seen:
        seen.add(path)
        source = path.read_text("utf-8")
        for name in _IMPORT.findall(source):
            yield from _modules((path.parent / name).resolve(), seen)
        yield _IMPORT.sub("", source)


def _json(value: Json) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _part(name: str, data: bytes) -> bytes:
    packed = base64.b64encode(zlib.compress(data))
    return b'<script type="text/plain" id="%b">%b</script>\n' % (name.encode(), packed)
