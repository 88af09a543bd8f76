from flask import Blueprint, request

from scorekeeper.golf import Rules
from scorekeeper.golf.rules.summary import packed, summary, unpacked

blueprint = Blueprint("rules", __name__)
blueprint.add_app_template_filter(packed, "packed")
blueprint.add_app_template_filter(summary, "summary")


def linked_rules(otherwise: Rules | None = None) -> Rules:
    """The rules that the address carries."""
    text = request.args.get("rules")
    return unpacked(text) if text else otherwise or Rules.parse()
