"""Strings and numbers that are likely to fit a shape, plainest first. The caller confirms each."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from mcp_assay.contracts.pattern_strings import MAX_LENGTH, strings_for
from mcp_assay.contracts.shapes import Shape, as_number
from mcp_assay.contracts.values import exact

# Hosts are under names and addresses that RFC 2606, 5737 and 3849 reserve.
_URL = "https://example.invalid/"
_FORMATS = {
    **dict.fromkeys(("uri", "url", "iri", "uri-reference", "iri-reference", "uri-template"), _URL),
    **dict.fromkeys(("email", "idn-email"), "user@example.com"),
    **dict.fromkeys(("hostname", "idn-hostname"), "example.invalid"),
    **dict.fromkeys(("uuid", "uuid4"), "00000000-0000-4000-8000-000000000000"),
    **dict.fromkeys(("byte", "base64"), "ZXhhbXBsZQ=="),
    "ipv4": "192.0.2.1",
    "ipv6": "2001:db8::1",
    "date-time": "2025-01-02T03:04:05Z",
    "date": "2025-01-02",
    "time": "03:04:05Z",
    "duration": "PT1S",
    "json-pointer": "/example",
    "relative-json-pointer": "0/example",
}
_FORMAT_BY_LAST_WORD = {
    **dict.fromkeys(("url", "uri", "endpoint", "link", "href", "webhook"), "uri"),
    **dict.fromkeys(("host", "hostname", "domain"), "hostname"),
    "email": "email",
    "ip": "ipv4",
}
_ODD_STRINGS = ("", "a", "A", "0", "-", "_", ".", " ", "!", "a b", "é")

_HOST = re.compile(r"(?:://(?:[^/@\s]*@)?|(?<=\S)@)([^/?#\s@]+)|\b(\d{1,3}(?:\.\d{1,3}){3})\b")
_RESERVED_HOST = re.compile(
    r"(?:(?:.*\.)?(?:invalid|test|example|example\.(?:com|net|org))"
    r"|(?:192\.0\.2|198\.51\.100|203\.0\.113)\.\d+|\[?2001:db8:[0-9a-f:]*\]?)(?::\d+)?",
    re.IGNORECASE,
)


def implied_format(shape: Shape, name: str) -> str | None:
    """The format that a string declares, or else the one that its property's name suggests."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name) or [""]
    suggested = _FORMAT_BY_LAST_WORD.get(words[-1].lower().removesuffix("s"))
    declared = shape.all_of("format") + shape.all_of("contentEncoding")
    return next((each for each in declared if each in _FORMATS), suggested)


def names_no_real_host(text: str, string_format: str | None) -> bool:
    hosts = [match[1] or match[2] for match in _HOST.finditer(text)]
    is_address = string_format in ("hostname", "idn-hostname", "ipv4", "ipv6")
    if not hosts and text and (is_address or _FORMATS.get(string_format or "") == _URL):
        hosts = [text.partition("/")[0]]
    return all(_RESERVED_HOST.fullmatch(host) for host in hosts)


def strings(shape: Shape, name: str) -> Iterator[str]:
    least, most = shape.size("Length")
    plain = _FORMATS.get(implied_format(shape, name) or "", "example")
    length = int(min(max(least, len(plain)), most))
    if least > min(most, MAX_LENGTH):
        return
    yield _resized(plain, length)
    for pattern in shape.all_of("pattern"):
        # A pattern for an address should get a reserved one, not a made-up one.
        yield from (each for each in _FORMATS.values() if re.search(r"[:@.]", each))
        yield from strings_for(pattern, min(length, max(least, 1)))
    yield from (odd.ljust(least, odd[-1:] or "a") for odd in _ODD_STRINGS)
    yield from (_resized(f"{plain}{number}"[::-1], length)[::-1] for number in range(2, 10))
    yield from (str(number).zfill(least) for number in range(1000))


def strings_of_length(shape: Shape, name: str, length: int) -> Iterator[str]:
    if not 0 <= length <= MAX_LENGTH:
        return
    plain = _FORMATS.get(implied_format(shape, name) or "", "example")
    yield _resized(plain, length)
    for pattern in shape.all_of("pattern"):
        yield from (text for text in strings_for(pattern, length) if len(text) == length)
        yield next(strings_for(pattern, length), "")[:length].ljust(length, "a")


def _resized(text: str, length: int) -> str:
    """Grows a URL in its path, and anything else at the front, so that a host stays reserved."""
    return (text.ljust(length, "a") if "://" in text else text.rjust(length, "a"))[:length]


def numbers(shape: Shape, kind: str, near: float = 1) -> Iterator[float]:
    """Numbers of this kind, outwards from the allowed one that is closest to `near`."""
    lower, upper = (bound.value for bound in shape.span(kind))
    step = shape.step(kind)
    centre = exact(min(max(near, lower), upper))
    if step is None:
        step = Fraction(1, 2)
        if lower != -math.inf and upper != math.inf:
            step = min(step, (exact(upper) - exact(lower)) / 4)
    else:
        centre = round(centre / step) * step
    for distance in range(1000):
        around = dict.fromkeys(as_number(centre + sign * distance * step) for sign in (1, -1))
        inside = [number for number in around if lower <= number <= upper]
        if not inside or (distance and not step):
            return
        yield from (number for number in inside if isinstance(number, int) == (kind == "integer"))
