"""Find my rules. The address holds the card values and the answers so far, each under its layout's cards."""

import re
from contextlib import suppress

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.finder import Inquiry
from scorekeeper.golf.layouts.cards import RANK_KEYS, RANKS
from scorekeeper.golf.names import LONGEST_NAME
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.definition import plain
from scorekeeper.golf.rules.summary import packed
from scorekeeper.web import access
from scorekeeper.web.rules.base import blueprint, linked_rules

NOT_SURE = "skip"
CARDS = dict(zip(RANK_KEYS, RANKS, strict=True))
# By rule, the name of its field.
FIELDS = {key: key for key in (*CARDS, "joker", "one_eyed_jack", "red_king")} | {"wild": "named"}


@blueprint.get("/rules/find")
@access.anyone
def find() -> ResponseReturnValue:
    linked = linked_rules()
    told: dict[str, object] = {key: _told(field) or linked[key] for key, field in FIELDS.items()}
    try:
        values = Rules.parse(told)
    except RuleError as error:
        return _card_values(told, error), 422
    if request.args.get("step") == "values" or not request.args.keys() & {"rules", "step"}:
        return _card_values(told)
    return _layouts(values)


def _told(field: str) -> str | None:
    chosen = request.args.get(field)
    if chosen == "other":  # as released pages send a typed number
        return request.args.get(f"{field}-sign", "") + request.args.get(f"{field}-typed", "?")
    return chosen


def _card_values(told: dict[str, object], error: RuleError | None = None) -> str:
    chosen = {key: plain(value) for key, value in told.items()}
    context = {"cards": CARDS, "fields": FIELDS, "definitions": DEFINITIONS}
    return render_template("rules/find/values.html", chosen=chosen, error=error, **context)


def _layouts(values: Rules) -> ResponseReturnValue:
    # A typed score follows the one that was offered, and wins.
    sent = {name: next(filter(None, texts[::-1]), "") for name, texts in request.args.lists() if "," in name}
    given: dict[Layout, int | None] = {}
    for name, text in sent.items():
        if text == NOT_SURE or re.fullmatch("[-+−]?[0-9]{1,3}", text.strip()):
            points = plain(text)
            given[Layout.parse(name, values)] = points if isinstance(points, int) else None
    inquiry = Inquiry(values, given)
    last = len(inquiry.screens) + inquiry.is_over
    at = max(1, min(request.args.get("screen", last, type=int), last))

    def link(screen: int) -> str:
        query = sent | ({"screen": str(screen)} if screen else {"step": "values"})
        return url_for("rules.find", rules=packed(values), **query)  # type: ignore[arg-type]

    context = {"inquiry": inquiry, "at": at, "link": link, "definitions": DEFINITIONS}
    if at > len(inquiry.screens):
        return render_template("rules/find/found.html", with_calls=_with_calls(inquiry), **context)
    asked = {",".join(each.layout.cards): each for each in inquiry.screens[at - 1]}
    refused = [name for name, each in asked.items() if name in sent and each.layout not in given]
    page = render_template("rules/find/layouts.html", asked=asked, sent=sent, refused=refused, **context)
    return page, 422 if refused else 200


def _with_calls(inquiry: Inquiry) -> Rules:
    """With a call for each score that the rules cannot give, as far as calls can make up the difference."""
    rules = inquiry.rules
    for title, _, points, scored, _ in inquiry.answers:
        if points is not None and points != scored:
            call = {"name": title[:LONGEST_NAME], "points": points - scored}
            calls = [*rules.as_dict().get("calls", ()), call]
            with suppress(GolfError):
                rules = rules.but({"calls": calls})
    return rules
