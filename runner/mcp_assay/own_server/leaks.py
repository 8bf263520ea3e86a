"""Finds leaks in a server's answers: a credential, a traceback or a path."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from mcp_assay.errors import AssayError
from mcp_assay.own_server.config import OwnServer
from mcp_assay.own_server.credentials import TOKEN_PREFIX, is_opaque
from mcp_assay.own_server.redact import Certainty, Secret, Secrets, lower, whole_word
from mcp_assay.schema.values import pointer, walk
from mcp_assay.text import clean
from mcp_assay.vocabulary import Json

# Every repeat that could fail is bounded, so a long error takes linear time.
_TRACEBACK = re.compile(
    r"""
    Traceback\ \(most\ recent\ call\ last\) | File\ "[^"\n]{1,300}",\ line\ \d+   # Python
    | (?:\n|\\n) (?:[ \t]|\\t){1,12} at\ [^\n]{1,300}?     # JavaScript, Java, .NET
      (?: \.[a-z]{1,5}:\d+ | [a-z>]:\d{1,9}:\d+ | :line\ \d+ )
    | goroutine\ \d{1,9}\ \[ | \.rb:\d{1,9}:in\  | \.php\(\d{1,9}\): | panicked\ at\ \S{1,300}
    """,
    re.VERBOSE,
)
# The group that takes part in a match is the secret itself.
_CREDENTIAL = re.compile(
    r"""
    ://[^\s/:@]{0,100}:(?!\*) ([^\s/@]{1,200}) @
    | -----BEGIN\ [A-Z ]{0,20}PRIVATE\ KEY ([\w\s+/=\\-]{0,8000})
    | \b(eyJ[\w-]{8,400}\.eyJ[\w.-]{8,4000})
    | \b((?:AKIA|ASIA)[A-Z0-9]{16})\b
    | (?: \b(?: TOKEN_PREFIX | Bearer\ ) (?=[\w.+/-]{12})
        | (?i: password | passwd | secret | api[-_\ ]?key | (?:access|auth|api)[-_\ ]?token )
          (?: \\?["']?[:=]\ ?\\?["']? ) (?=[\w.+/!@#-]{6})
        | (?i: token= ) (?=[\w.+/-]{8})
      ) ( [\w.+/!@#-]{0,200}? \d [\w.+/-]{0,200} )   # With no digit, it is probably a word.
    """.replace("TOKEN_PREFIX", TOKEN_PREFIX),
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
# A piece of a credential that is this long, and looks generated, is not there by chance.
_TELLING_LENGTH = 12
# Longer, since a key may start with a prefix that its maker puts on all.
_TELLING_END = 16


@dataclass(frozen=True, slots=True)
class Leak:
    kind: str  # given (a credential that the server was given), credential, traceback or path
    text: str
    is_certain: bool = False
    source: str = ""  # the option that gave the credential

    def __str__(self) -> str:
        if self.kind == "given":
            what = "the credential" if self.is_certain else "what may be a credential"
            return f"the server sent back {what} from {self.source}: {self.text}"
        if self.kind == "path":
            return f'the error holds the server path "{self.text}"'
        return f"the error holds a {self.kind}: {self.text}"


def given(answer: Json, sent: Json, server: OwnServer | None) -> list[Leak]:
    """The credentials that the server was given and has sent back: at most one for each option.

    What the client `sent` in a message is no leak. A mere word, a piece, or a value that may be no
    credential, counts only in an error, and is never certain.
    """
    suspects = [secret for secret in server.secrets.given if secret.certainty] if server else []
    if not suspects:
        return []
    everything = _flat(answer)
    suspects = [secret for secret in suspects if _holds(everything, secret, or_end=True)]
    if not suspects:
        return []
    ours, said = _flat(sent), list(_said(answer))
    anywhere = _flat([text for text, _ in said])
    errors = lower("\n".join(text for text, is_error in said if is_error))
    leaks: dict[str, Leak] = {}
    for secret in suspects:
        if is_certain := _is_certain(secret) and _holds(anywhere, secret):
            is_leak = True
        elif secret.is_word:
            is_leak = bool(whole_word(lower(secret.text)).search(errors))
        else:
            is_leak = _holds(errors, secret, or_end=True)
        if is_leak and not _holds(ours, secret, or_end=not is_certain):
            leak = Leak("given", secret.text, is_certain, secret.source)
            if is_certain > leaks.setdefault(secret.source, leak).is_certain:
                leaks[secret.source] = leak
    return list(leaks.values())


def guessed(
    error: Json, sent: Json, public_paths: Collection[str], server: OwnServer | None = None
) -> list[Leak]:
    """Each distinct traceback, credential and path that a pattern finds in an error.

    What the client `sent` is no leak when it comes back, nor is a path below a public one. The
    server's secrets learn each credential that is found, so that the wire does not show it.
    """
    ours = "\n".join(_texts(sent))
    public = [*public_paths, *paths_in(list(server.variables.values()) if server else [])]
    secrets = server.secrets if server else Secrets()
    leaks = []
    for text in _texts(error):
        if frames := [frame for frame in _TRACEBACK.findall(text) if frame not in ours]:
            # Python prints the innermost frame last, and the others first.
            frame = frames[-1] if frames[-1].startswith("File") else frames[0]
            leaks.append(Leak("traceback", re.sub(r"^(?:\s|\\[nt])+", "", frame)))
        for found in _CREDENTIAL.finditer(text):
            value = found[found.lastindex or 0].rstrip(".")
            is_given = any(each.certainty and each.text in found[0] for each in secrets.given)
            if not is_given and (value or found[0]) not in ours:
                secrets.learn(value)
                leaks.append(Leak("credential", _masked(found, value)))
        for path in paths_in(_TRACEBACK.sub(" ", text)):
            if path not in ours and not any(_is_within(path, each) for each in public):
                leaks.append(Leak("path", path))
    return list(dict.fromkeys(leaks))


def refuse_credentials(listing: Json, secrets: Secrets) -> None:
    """Raises if a listing that is about to be saved holds a credential, or a piece of one."""
    real = [secret for secret in secrets.given if secret.certainty and not secret.is_word]
    for source in dict.fromkeys(secret.source for secret in real):
        suspects = Secrets(secret for secret in real if secret.source == source)
        for location, part in walk(listing):
            texts = [*location[-1:], "" if isinstance(part, dict | list) else part]
            if any(_holds_a_piece(str(text), suspects) for text in texts):
                raise AssayError(
                    f"the listing holds the credential from {source}, at"
                    f" {clean(secrets.hide(pointer(location)))}, so nothing was written."
                    " Every client of the server can read it there"
                )


def paths_in(value: Json) -> Iterator[str]:
    paths = (found[0].rstrip(".") for text in _texts(value) for found in _PATH.finditer(text))
    return filter(_OF_A_FILE.search, paths)


def _is_certain(secret: Secret) -> bool:
    return secret.certainty is Certainty.CERTAIN and not secret.is_word


def _flat(value: Json) -> str:
    return lower(json.dumps(value, ensure_ascii=False, default=repr))


def _holds(low: str, secret: Secret, or_end: bool = False) -> bool:
    """`or_end` also counts a long start or end of it, as when a server cuts a key short."""
    ends = (secret.text[:_TELLING_END], secret.text[-_TELLING_END:]) if or_end else ()
    return any(form in low for form in (*secret.spellings, *map(lower, filter(is_opaque, ends))))


def _holds_a_piece(text: str, secrets: Secrets) -> bool:
    return any(
        (end - start >= _TELLING_LENGTH and is_opaque(text[start:end]))
        or any(_holds(lower(text[start:end]), secret) for secret in secrets.given)
        for start, end in secrets.spans(text)
    )


def _said(answer: Json) -> Iterator[tuple[str, bool]]:
    """Every text of an answer, and whether it is part of an error.

    A redirect has to repeat the URL, and `Set-Cookie` may renew a cookie, so both are left out.
    """
    pending = [(answer, False)]
    while pending:
        part, is_error = pending.pop()
        if isinstance(part, list | tuple):
            pending += ((item, is_error) for item in part)
        elif not isinstance(part, dict):
            yield str(part), is_error
        else:
            status = part.get("status") if isinstance(part.get("headers"), dict) else None
            if status in range(300, 400):
                continue
            if status in range(600):
                headers = {k: v for k, v in part["headers"].items() if k != "set-cookie"}
                pending.append((headers, False))
                part = {k: v for k, v in part.items() if k not in ("headers", "request")}
            is_error |= status in range(400, 600) or part.get("isError") is True
            is_error |= "message" in part and ("code" in part or "kind" in part)
            yield from ((key, False) for key in part)
            pending += ((member, is_error or key == "error") for key, member in part.items())


def _masked(found: re.Match[str], value: str) -> str:
    """Four digits of a digest tell two credentials apart, and are too few to confirm a guess."""
    digest = hashlib.sha256(value.encode(errors="surrogatepass")).hexdigest()[:4]
    before = found.string[found.start() : found.start(found.lastindex or 0)]
    return f"{before}*** (digest {digest})"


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
