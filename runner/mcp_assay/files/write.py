"""Writes files so that a reader sees the old content or the new, never a part."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

import yaml

from mcp_assay.errors import AssayError
from mcp_assay.files.read import reads_as_text
from mcp_assay.vocabulary import Json


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Makes missing folders, follows a symbolic link and keeps an existing file's permissions."""
    chunks = [data] if isinstance(data, bytes) else data
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/stdout, must not be replaced.
            with path.open("wb") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(path)), chunks)
    except OSError as error:
        raise AssayError(f"cannot write {path}: {error.strerror}") from None


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".mcp-assay-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Json) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # The dumper quotes by YAML 1.1's rules, which take `1e3` and `0o7` for text.
        style = None if reads_as_text(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump_yaml(value: Json) -> str:
    """Block-style YAML, keys in their order, that `read_yaml` reads back as the same value."""
    try:
        return yaml.dump(value, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
    except UnicodeEncodeError:
        raise AssayError("YAML cannot hold text with half of a surrogate pair") from None
