"""Compresses pages and JSON. Only gzip, since browsers offer nothing better on plain HTTP."""

import gzip

from flask import Flask, Response, request

_TYPES = ("text/html", "application/json", "image/svg+xml")
_SMALLEST = 600


def install(app: Flask) -> None:
    app.after_request(_compress)


def accepted() -> bool:
    return request.accept_encodings["gzip"] > 0


def _compress(response: Response) -> Response:
    if response.is_streamed or response.content_encoding or response.mimetype not in _TYPES:
        return response
    if (response.content_length or 0) >= _SMALLEST:
        response.vary.add("Accept-Encoding")
        if accepted():
            response.set_data(gzip.compress(response.get_data(), compresslevel=5, mtime=0))
            response.content_encoding = "gzip"
    return response
