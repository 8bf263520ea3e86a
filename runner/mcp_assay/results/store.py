"""Writing and reading `results.json`."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from mcp_assay.errors import AssayError
from mcp_assay.results.model import FORMAT, CaseResult, Results, StepRecord
from mcp_assay.text import clean, map_strings
from mcp_assay.vocabulary import LEVELS, Json

FILE_NAME = "results.json"

_CHECK_SYNTAX = msgspec.json.Decoder(Raw).decode


class _Header(Struct):
    """What every format, present or future, starts with."""

    format: int
    assay: str


def encode_in_pieces(results: Results) -> Iterator[bytes]:
    """One case to a line, so that the file suits `grep` and need never be in memory whole."""
    head = msgspec.structs.replace(results, cases=[])
    yield _strict_json(msgspec.to_builtins(head)).removesuffix(b"]}")
    for position, case in enumerate(results.cases):
        yield (b",\n" if position else b"\n") + _encode_case(case)
    yield b"\n]}\n"


def _encode_case(case: CaseResult) -> bytes:
    try:
        _CHECK_SYNTAX(case.steps)
        return msgspec.json.encode(case)
    except (UnicodeEncodeError, msgspec.DecodeError):
        fields = msgspec.to_builtins(case, builtin_types=[Raw])
        return _strict_json(fields | {"steps": json.loads(bytes(case.steps), parse_constant=str)})


def _strict_json(value: Json) -> bytes:
    """Lone surrogates are spelt out, since most JSON readers refuse them even as escapes."""
    spelt = map_strings(value, lambda text: text.encode(errors="backslashreplace").decode())
    return msgspec.json.encode(spelt)


def read(path: Path) -> Results:
    """Read a result file, or the one in a folder."""
    if path.is_dir():
        path = path / FILE_NAME
    try:
        data = path.read_bytes()
        # Text that is UTF-8 already is not copied: the steps stay views of it.
        encoding = json.detect_encoding(data)
        return _decode(data if encoding == "utf-8" else data.decode(encoding).encode())
    except OSError as error:
        raise AssayError(f"{path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise AssayError(f"{path}: damaged, or not a result file: {clean(str(error))}") from None
    except AssayError as error:
        raise AssayError(f"{path}: {error}") from None


def _decode(data: bytes) -> Results:
    try:
        header = msgspec.json.decode(data, type=_Header)
    except msgspec.ValidationError:
        raise AssayError("not a result file of mcp-assay") from None
    if header.format > FORMAT:
        raise AssayError(
            f"format {header.format}, written by mcp-assay {clean(header.assay)}, is newer than "
            f"the format {FORMAT} that this version reads; upgrade mcp-assay"
        )
    results = msgspec.json.decode(data, type=Results)
    _check_cases(results)
    return results


def _check_cases(results: Results) -> None:
    labels = {release.sdk for release in results.releases}
    if len(labels) < len(results.releases):
        raise AssayError("damaged: a release is listed twice")
    steps = msgspec.json.Decoder(list[StepRecord])
    for position, case in enumerate(results.cases):
        if case.sdk not in labels or case.level not in LEVELS:
            raise AssayError(f"damaged: `$.cases[{position}]` has an unknown release or level")
        try:
            steps.decode(case.steps)
        except msgspec.ValidationError as error:
            raise AssayError(f"damaged: the steps of `$.cases[{position}]`: {error}") from None
