"""Saves generated checks as scenario files."""

from collections.abc import Mapping
from pathlib import Path

from mcp_assay.errors import AssayError
from mcp_assay.files.writing import dump_yaml, write_atomically
from mcp_assay.own_server.leaks import refuse_credentials
from mcp_assay.own_server.secrets import Secrets
from mcp_assay.vocabulary import JsonObject


def save(
    documents: Mapping[str, JsonObject], folder: Path, tools: list[JsonObject], secrets: Secrets
) -> None:
    """Writes nothing if a file would change or stay behind: it may hold edits, or other calls.

    The documents are made from `tools`, so those must hold no credential.
    """
    refuse_credentials({"tools": tools}, secrets)
    files = {folder / f"{name}.yaml": dump_yaml(data).encode() for name, data in documents.items()}
    try:
        for path in sorted(folder.rglob("*.y*ml")):
            if files.get(path) != path.read_bytes():
                raise AssayError(
                    f"{path} differs from today's checks, so nothing was written;"
                    " give --write a new or empty folder"
                )
        for path, data in files.items():
            write_atomically(path, data)
    except OSError as error:
        raise AssayError(f"{error.filename}: {error.strerror}") from None
