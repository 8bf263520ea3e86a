"""Finds what an error should have kept on the server: a traceback, a credential or a path."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from mcp_assay.contracts.values import walk
from mcp_assay.own_server.config import OwnServer
from mcp_assay.vocabulary import Json

# Every repeat that could fail is bounded, so a long error takes linear time.
_TRACEBACK = re.compile(
    r"""
    Traceback\ \(most\ recent\ call\ last\) | File\ "[^"\n]{1,300}",\ line\ \d+   # Python
    | (?:\n|\\n) (?:[ \t]|\\t){1,12} at\ [^\n]{1,300}?     # JavaScript, Java, .NET
      (?: \.[a-z]{1,5}:\d | [a-z>]:\d{1,9}:\d | :line\ \d )
    | goroutine\ \d{1,9}\ \[ | \.rb:\d{1,9}:in\  | \.php\(\d{1,9}\): | panicked\ at\ \S
    """,
    re.VERBOSE,
)
_CREDENTIAL = re.compile(
    r"""
    ://[^\s/:@]{0,100}:(?!\*)[^\s/@]{1,200}@
    | -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY
    | \beyJ[\w-]{8,400}\.eyJ[\w-]{8}
    | \b(?:AKIA|ASIA)[A-Z0-9]{16}\b
    | (?: \b(?: [sr]k[-_] | gh[opsur]_ | github_pat_ | glpat- | xox[abps]- | Bearer\ )
          (?=[\w.+/-]{12})
        | (?i: password | passwd | secret | api[-_\ ]?key | (?:access|auth|api)[-_\ ]?token )
          (?: \\?["']?[:=]\ ?\\?["']? ) (?=[\w.+/!@#-]{6})
        | (?i: token= ) (?=[\w.+/-]{8})
      ) [\w.+/!@#-]{0,200}? \d [\w.+/-]{0,200}   # With no digit, it is probably a word.
    """,
    re.VERBOSE,
)
_PATH = re.compile(
    r"(?:(?<![\w.:/~#*>})\]-])|(?<=file://))(?:/[\w.@+-]+){2,}|\b[A-Z]:(?:\\+[\w.@+$-]+){2,}"
)
# A JSON pointer or a route looks like a path, too. These tell a file from them.
_OF_A_FILE = re.compile(
    r"^(?:[A-Z]:|/(?:Users|Volumes|app|etc|home|mnt|nix|opt|private|root|srv|tmp|usr|var)/)"
    r"|^/workspaces?/|/(?:node_modules|site-packages)/"
    r"|\.(?:py|[cm]?js|ts|go|rs|rb|java|jar|cs|dll|so|db|sqlite3?|pem|env|log|conf|ini|toml)$"
)
# Other settings, such as a region, may well be named in an error.
_CREDENTIAL_NAME = re.compile(
    r"(?:key|token|secret|password|passwd|pass|authorization|credentials?|cookie)$", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Leak:
    kind: str  # traceback, credential, path, or given: a credential that the server was given
    text: str
    is_certain: bool = False

    def __str__(self) -> str:
        return _SENTENCES[self.kind].format(self.text)


_SENTENCES = {
    "traceback": "the error holds a traceback: {}",
    "credential": "the error holds a credential: {}",
    "path": 'the error holds the server path "{}"',
    "given": "the answer holds a credential that the server was given: {}",
}


def given(answer: Json, sent: Json, server: OwnServer | None) -> list[Leak]:
    """The credentials that the server was given and has sent back, unless the client sent them."""
    if server is None or not server.secrets:
        return []
    ours, theirs = "\n".join(_texts(sent)), "\n".join(_texts(answer))
    found = (each for each in _credentials(server) if each in theirs and each not in ours)
    return [Leak("given", each, is_certain=True) for each in found]


def guessed(
    error: Json, sent: Json, public_paths: Collection[str], server: OwnServer | None = None
) -> list[Leak]:
    """What the client `sent` is no leak when it comes back, nor is a path below a public one."""
    ours = "\n".join(_texts(sent))
    public = [*public_paths, *paths_in(list(server.variables.values()) if server else [])]
    leaks = []
    for text in _texts(error):
        frames = [found[0] for found in _TRACEBACK.finditer(text) if found[0] not in ours]
        leaks += [Leak("traceback", frame.strip()) for frame in frames[-1:]]
        # An echo of our own argument has its name in other quotes, so only the value is compared.
        values = (re.split(r"""["'=]|: """, found[0])[-1] for found in _CREDENTIAL.finditer(text))
        leaks += [Leak("credential", f"{value[:3]}***") for value in values if value not in ours]
        for path in paths_in(text):
            if path not in ours and not any(_is_within(path, each) for each in public):
                leaks.append(Leak("path", path))
    return list(dict.fromkeys(leaks))


def _credentials(server: OwnServer) -> Iterator[str]:
    url = urlsplit(server.url or "")
    named = [*server.variables.items(), *server.headers.items(), *parse_qsl(url.query)]
    values = [
        url.password or "",
        *(value for name, value in named if _CREDENTIAL_NAME.search(name)),
    ]
    return (secret for secret in server.secrets.values if any(secret in value for value in values))


def paths_in(value: Json) -> Iterator[str]:
    paths = (found[0].rstrip(".") for text in _texts(value) for found in _PATH.finditer(text))
    return filter(_OF_A_FILE.search, paths)


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")


def _texts(value: Json) -> Iterator[str]:
    for _, part in walk(value):
        if isinstance(part, str):
            yield part
        elif isinstance(part, dict):
            for key, member in part.items():
                # A name can be what marks its value as a credential.
                yield f"{key}: {member}" if isinstance(member, str) else key
