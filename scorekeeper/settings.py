"""Settings: the defaults, then `SCOREKEEPER_*` variables, then what the caller passes."""

import os
import re
import tempfile
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from platformdirs import user_data_path

_FROM_ENVIRONMENT = ("DATA", "DATABASE", "PUBLIC_URL", "PROXIES", "INVITE_ONLY")
_DEFAULTS = {
    "DATA": None,
    "DATABASE": None,
    "PUBLIC_URL": None,
    "PROXIES": 0,  # how many stand in front; with none, forwarded headers are ignored
    "INVITE_ONLY": False,
    "LAN_ADDRESS": None,  # stands in for localhost in links that other phones must open
    "MAX_CONTENT_LENGTH": 64 * 1024,
    "WTF_CSRF_TIME_LIMIT": None,  # the default hour runs out mid-game
    "WTF_CSRF_SSL_STRICT": False,  # Origin is checked instead, since some browsers withhold Referer
    "PERMANENT_SESSION_LIFETIME": timedelta(days=400),
    "SESSION_COOKIE_NAME": "scorekeeper_forms",
    "SESSION_COOKIE_SAMESITE": "Lax",
    "SESSION_REFRESH_EACH_REQUEST": False,
}


class SettingsError(ValueError):
    pass


def resolve(given: Mapping[str, Any]) -> dict[str, Any]:
    environment = {name: value for name in _FROM_ENVIRONMENT if (value := os.getenv(f"SCOREKEEPER_{name}"))}
    config: dict[str, Any] = _DEFAULTS | environment | {k: v for k, v in given.items() if v is not None}
    config["DATA"] = (
        Path(config["DATA"] or user_data_path("scorekeeper", appauthor=False)).expanduser().absolute()
    )
    config["PUBLIC_URL"] = config["PUBLIC_URL"] and _origin(config["PUBLIC_URL"])
    config["PROXIES"], config["INVITE_ONLY"] = (
        _proxies(config["PROXIES"]),
        _invite_only(config["INVITE_ONLY"]),
    )
    if "SQLALCHEMY_DATABASE_URI" not in config:
        config["SQLALCHEMY_DATABASE_URI"] = config["DATABASE"] or _sqlite_in(config["DATA"])
    return config


def _origin(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.path.strip("/"):
        raise SettingsError(
            f"The public URL must look like https://golf.example.org, with no path, not {url}."
        )
    # Browsers leave the usual port out of Host and Origin.
    return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(
        ":443" if parts.scheme == "https" else ":80"
    )


def _proxies(given: object) -> int:
    if not re.fullmatch("[0-9]", str(given)):
        raise SettingsError(f"The number of proxies must be 0 to 9, not {given}.")
    return int(str(given))


def _invite_only(given: object) -> bool:
    """A misspelling must not leave a server open."""
    word = str(given).strip().lower()
    if word not in ("1", "true", "yes", "on", "0", "false", "no", "off"):
        raise SettingsError(f"SCOREKEEPER_INVITE_ONLY must be true or false, not {given}.")
    return word in ("1", "true", "yes", "on")


def _sqlite_in(folder: Path) -> str:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise SettingsError(
            f"Cannot write to {folder}: {error.strerror}. Choose another with --data."
        ) from None
    return f"sqlite:///{quote(str(folder / 'scorekeeper.db'))}"
