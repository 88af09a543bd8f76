"""Working behind a proxy that ends HTTPS."""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix


def install(app: Flask) -> None:
    inner: Any = app.wsgi_app
    if (public := urlsplit(app.config["PUBLIC_URL"] or "")).scheme == "https":
        inner = _https_at(public.netloc, inner)
    if count := app.config["PROXIES"]:
        # Each proxy adds to the list of addresses, but sets the scheme outright.
        inner = ProxyFix(inner, x_for=count, x_proto=1)
    app.wsgi_app = inner  # type: ignore[method-assign]


def _https_at(host: str, inner: Any) -> Any:
    """The public URL says how its own host is reached, whatever the proxy leaves unsaid."""

    def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ.get("HTTP_HOST", "").lower() == host:
            environ["wsgi.url_scheme"] = "https"
        return inner(environ, start_response)

    return application
