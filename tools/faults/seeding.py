"""The faults, and throw-away copies of an SDK environment that have one of them."""

import ast
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import msgspec

from mcp_assay.errors import AssayError

CATALOGUE = Path(__file__).with_name("faults.yaml")
PACKAGES = ("mcp", "mcp_types")  # 1.x has only the first


class Fault(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    release: str
    side: Literal["client", "server"]
    effect: str
    file: str
    find: str
    replace: str
    within: str | None = None

    def applied_to(self, source: str) -> str:
        lines = source.splitlines(keepends=True)
        spans = [(0, len(lines))] if self.within is None else _definitions(source, self.within)
        places = [n for start, end in spans for n in range(start, end) if self.find in lines[n]]
        count = sum(lines[n].count(self.find) for n in places)
        if count != 1:
            raise AssayError(
                f"{self.id}: {self.find!r} occurs {count} times in {self.within or self.file}"
            )
        lines[places[0]] = lines[places[0]].replace(self.find, self.replace)
        return "".join(lines)


class _Catalogue(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    faults: list[Fault]


def read_faults() -> list[Fault]:
    try:
        return msgspec.yaml.decode(CATALOGUE.read_bytes(), type=_Catalogue).faults
    except msgspec.DecodeError as error:
        raise AssayError(f"{CATALOGUE}: {error}") from error


@contextmanager
def copy_of(python: Path, fault: Fault | None = None) -> Iterator[Path]:
    """Yield the interpreter of a new environment that is `python`'s, but for `fault`.

    Only the SDK is copied; a .pth file borrows its dependencies. The copies are real, since uv
    hard-links an environment's files to its cache.
    """
    with TemporaryDirectory(prefix="mcp-assay-fault-") as folder:
        _run(python, "-m", "venv", "--without-pip", folder)
        copy = Path(folder, "bin", "python")
        original, site = _site_packages(python), _site_packages(copy)
        (site / "dependencies.pth").write_text(f"{original}\n", encoding="utf-8")
        for package in PACKAGES:
            if (original / package).is_dir():
                shutil.copytree(original / package, site / package)
        if fault is not None:
            _seed(fault, copy, site)
        yield copy


def _seed(fault: Fault, python: Path, site: Path) -> None:
    target = site / fault.file
    if not target.is_file():
        raise AssayError(f"{fault.id}: {fault.release} has no {fault.file}")
    target.write_text(fault.applied_to(target.read_text(encoding="utf-8")), encoding="utf-8")
    # The bytecode that came with the copy is the sound file's.
    _run(python, "-m", "py_compile", str(target))
    module = fault.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    loaded = _run(python, "-c", f"import mcp, {module} as seeded; print(seeded.__file__)")
    if not target.samefile(loaded):
        raise AssayError(f"{fault.id}: Python loads {loaded}, not the seeded file")


def _definitions(source: str, name: str) -> list[tuple[int, int]]:
    """The line spans of the functions and classes of this name; an overloaded one has several."""
    return [
        (node.lineno - 1, node.end_lineno or node.lineno)
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        and node.name == name
    ]


def _site_packages(python: Path) -> Path:
    return Path(_run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))


def _run(python: Path, *arguments: str) -> str:
    # -B keeps bytecode out of the cached environment.
    done = subprocess.run([python, "-I", "-B", *arguments], capture_output=True, text=True)
    if done.returncode != 0:
        raise AssayError(f"python {' '.join(arguments)} failed:\n{done.stderr}")
    return done.stdout.strip()
