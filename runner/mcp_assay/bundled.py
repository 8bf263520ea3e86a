"""Where the bundled suite and adapters are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout keeps them beside `runner/`.
_ROOT = _PACKAGE if (_PACKAGE / "suite").is_dir() else _PACKAGE.parents[1]

SUITE = _ROOT / "suite"
SERVERS = _ROOT / "servers"
SCENARIO_SCHEMA = SUITE / "_schema.json"
REQUIREMENTS = SUITE / "requirements.yaml"
MATRIX = SUITE / "sdks.yaml"
KNOWN = SUITE / "known"


@cache
def holds(scenario: Path | None) -> bool:
    return scenario is not None and scenario.resolve().is_relative_to(SUITE)
