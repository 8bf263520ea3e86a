"""`mcp-assay new`"""

import shlex
from pathlib import Path

import click

from mcp_assay import bundled
from mcp_assay.errors import AssayError

_SCENARIO = Path(__file__).resolve().parents[1] / "loading"


@click.command("new")
@click.argument("path", type=click.Path(path_type=Path), default="scenario.yaml")
def command(path: Path) -> None:
    """Write a starter scenario that passes as it is.

    PATH is the file to make (default: scenario.yaml). An existing file is never replaced.
    """
    if path.name in ("", "..") or (path.suffix == "" and path.is_dir()):
        raise AssayError(f"{path} is a folder; name a file, such as {path / 'scenario.yaml'}")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    modeline = f"# yaml-language-server: $schema={bundled.SCENARIO_SCHEMA.as_uri()}\n"
    starter = modeline.encode() + (_SCENARIO / "starter.yaml").read_bytes()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(starter)
    except OSError as error:
        raise AssayError(f"cannot make {path}: {error.strerror}") from None
    shown = click.format_filename(path)
    click.echo(f"Wrote {shown}. Run it with:\n  mcp-assay run {shlex.quote(shown)}")
