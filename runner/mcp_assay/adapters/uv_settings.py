"""The user's settings for uv that say how to reach packages, without those that choose them."""

import os
import tomllib
from collections.abc import Iterator
from pathlib import Path

import tomli_w

from mcp_assay.errors import AssayError
from mcp_assay.vocabulary import Json, JsonObject

_PLACES = ("index", "index-url", "extra-index-url", "find-links")
_KEPT = (
    *(*_PLACES, "no-index", "index-strategy", "keyring-provider", "offline"),
    *("http-proxy", "https-proxy", "no-proxy", "allow-insecure-host", "native-tls", "system-certs"),
    *("cache-dir", "no-cache", "concurrent-downloads", "preview", "preview-features"),
)
_KEPT_VARIABLES = (
    *("UV_INDEX", "UV_DEFAULT_INDEX", "UV_EXTRA_INDEX", "UV_PROXY_INDEX", "UV_NO_INDEX"),
    *("UV_FIND_LINKS", "UV_KEYRING", "UV_CREDENTIALS", "UV_OFFLINE", "UV_HTTP", "UV_REQUEST"),
    *("UV_INSECURE_HOST", "UV_NATIVE_TLS", "UV_SYSTEM_CERTS", "UV_TLS", "UV_CACHE", "UV_NO_CACHE"),
    *("UV_CONCURRENT", "UV_LOCK_TIMEOUT", "UV_PREVIEW", "UV_GIT", "UV_AZURE", "UV_GCS", "UV_S3"),
)
_TRUE = ("1", "true", "yes", "on", "y", "t")


def dropped_variables() -> list[str]:
    ours = (name for name in os.environ if name.startswith("UV_"))
    return [name for name in ours if not name.startswith(_KEPT_VARIABLES)]


def as_toml() -> str:
    """The user's file and the system's, combined as uv does: the user's comes first."""
    combined: JsonObject = {}
    for path in _files():
        try:
            settings = tomllib.loads(path.read_text("utf-8"))
        except (OSError, ValueError) as error:
            raise AssayError(f"{path}: {error}") from None
        _add(combined, settings, path.parent)
        if isinstance(settings.get("pip"), dict):
            _add(combined.setdefault("pip", {}), settings["pip"], path.parent)
    return tomli_w.dumps(combined)


def _files() -> Iterator[Path]:
    if named := os.environ.get("UV_CONFIG_FILE"):
        yield Path(named).absolute()
    elif not _is_set("UV_NO_CONFIG"):
        user = os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config"
        system = [*(os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg").split(":"), "/etc"]
        for folders in ([user], [] if _is_set("UV_NO_SYSTEM_CONFIG") else system):
            paths = (Path(folder, "uv", "uv.toml") for folder in folders)
            yield from [path for path in paths if os.path.isfile(path)][:1]  # noqa: PTH113


def _is_set(flag: str) -> bool:
    return os.environ.get(flag, "").lower() in _TRUE


def _add(combined: JsonObject, settings: JsonObject, folder: Path) -> None:
    for key in filter(settings.__contains__, _KEPT):
        value = _place(settings[key], folder) if key in _PLACES else settings[key]
        if isinstance(value, list) and isinstance(combined.get(key), list):
            combined[key] += value
        combined.setdefault(key, value)


def _place(value: Json, folder: Path) -> Json:
    """An index with no cut-off date of its own, and with a path that holds from any folder."""
    if isinstance(value, list):
        return [_place(item, folder) for item in value]
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key != "exclude-newer"}
        return kept | ({"url": _place(kept["url"], folder)} if "url" in kept else {})
    return str(folder / value) if isinstance(value, str) and "://" not in value else value
