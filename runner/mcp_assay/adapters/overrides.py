"""The requirements that `--with` gives. Their spelling says which family they are for."""

import re
from collections.abc import Sequence

from mcp_assay.adapters.model import FAMILIES, PYTHON, TYPESCRIPT
from mcp_assay.errors import AssayError
from mcp_assay.own_server.credentials import hide_urls
from mcp_assay.own_server.redact import refuse_hidden

_NPM = re.compile(r"((?:@[\w.-]+/)?\w[\w.-]*)@([\w^~<>=*][\w^~<>=*.|+ -]*)", re.ASCII)
_SDK_PACKAGES = {"mcp", *(f"@modelcontextprotocol/{name}" for name in ("sdk", "client", "server"))}


def parse_overrides(requirements: Sequence[str]) -> dict[str, dict[str, str]]:
    """For each family, by package: a whole requirement (Python) or a version range (npm)."""
    overrides: dict[str, dict[str, str]] = {family: {} for family in FAMILIES}
    for text in requirements:
        refuse_hidden("--with", text)
        family, name, wanted = _parse(text)
        if name in _SDK_PACKAGES:
            raise AssayError(f"--with {hide_urls(text)}: choose the SDK itself with --sdk")
        if overrides[family].setdefault(name, wanted) != wanted:
            raise AssayError(f"--with names {name} twice")
    return overrides


def _parse(text: str) -> tuple[str, str, str]:
    from packaging.requirements import InvalidRequirement, Requirement
    from packaging.utils import canonicalize_name

    if match := _NPM.fullmatch(text):
        return TYPESCRIPT, match[1], match[2]
    try:
        requirement = Requirement(text)
    except InvalidRequirement:
        requirement = None
    # A bare name could be meant for either registry, where it may be a stranger's package.
    if requirement is None or not (requirement.specifier or requirement.url):
        raise AssayError(
            f"--with {hide_urls(text)}: give a package and a version, such as "
            "pydantic==2.12.5 for Python or zod@3.25.76 for TypeScript"
        )
    return PYTHON, canonicalize_name(requirement.name), str(requirement)
