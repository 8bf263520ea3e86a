"""The way to a server: which proxy leads there, and why no connection could be made."""

import os
from ipaddress import ip_address
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

NOT_CONNECTED = (
    aiohttp.ClientConnectorError,
    aiohttp.ClientHttpProxyError,
    aiohttp.ConnectionTimeoutError,
    aiohttp.InvalidURL,
)


def is_loopback(url: str) -> bool:
    try:
        host = (urlsplit(url).hostname or "").removesuffix(".")
        if host.rpartition(".")[2] == "localhost":
            return True
        address = ip_address(host)
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    return address.is_loopback or address.is_unspecified


def proxy_for(url: str) -> str | None:
    """What HTTPS_PROXY, HTTP_PROXY and NO_PROXY say. No proxy could reach our own loopback."""
    parts = urlsplit(url)
    if is_loopback(url) or proxy_bypass(parts.netloc.rpartition("@")[2]):
        return None
    proxy = getproxies().get(parts.scheme)
    return proxy if proxy is None or "://" in proxy else f"http://{proxy}"


def why_not_connected(error: Exception, proxy: str | None) -> str:
    """In our own words, since those of aiohttp can hold a URL with its password."""
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy refused the connection with status {error.status}"
    if isinstance(error, aiohttp.InvalidURL):
        if proxy:
            return "the proxy's URL is not valid, or is neither http nor https"
        return "the URL is not valid"
    if not isinstance(error, aiohttp.ClientConnectorError):
        return f"no connection was made in time{' through the proxy' if proxy else ''}"
    place = f"{error.host}:{error.port}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        why = getattr(error.certificate_error, "verify_message", error.certificate_error)
        hint = "for a private authority, set SSL_CERT_FILE to the file of its certificate"
        return f"the certificate of {place} is not trusted ({why}); {hint}"
    if isinstance(error, aiohttp.ClientSSLError):
        return f"TLS failed with {place}: {error.strerror}"
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return f"DNS has no address for {'the proxy ' if proxy else ''}{error.host}"
    why = os.strerror(error.errno) if error.errno else "the connection was closed"
    return f"cannot connect to {'the proxy ' if proxy else ''}{place}: {why}"
