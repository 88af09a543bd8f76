"""The API's blueprint, and reading its requests."""

import json
from typing import Any

from flask import Blueprint, abort, request

from scorekeeper.golf.words import listed, quoted
from scorekeeper.services.errors import Refused

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")

_KINDS = {str: "text", int: "a whole number", list: "a list", dict: "an object"}


def body(**fields: type) -> dict[str, Any]:
    """The request's JSON object, checked against the fields that it may have. Null means absent."""
    if not request.is_json:
        abort(415, "Send JSON, with the header Content-Type: application/json.")
    try:
        given = json.loads(request.get_data())
    except (ValueError, RecursionError) as error:
        abort(400, f"That is not valid JSON: {str(error)[:100]}.")
    if not isinstance(given, dict):
        raise Refused("The JSON must be an object.")
    for name, value in given.items():
        if name not in fields:
            raise Refused(f"There is no field {quoted(name)} here. This request takes {listed(fields)}.")
        if value is not None and fields[name] is not object and type(value) is not fields[name]:
            raise Refused(f"The field {name} must be {_KINDS[fields[name]]}, not {quoted(value)}.")
    return {name: value for name, value in given.items() if value is not None}
