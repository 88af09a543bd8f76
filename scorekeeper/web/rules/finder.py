"""Find my rules. The address holds the answers so far, so Back takes one back."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import GolfError, finder
from scorekeeper.golf.rules.summary import packed, summary
from scorekeeper.web import access
from scorekeeper.web.rules.base import blueprint
from scorekeeper.web.rules.fields import typed_number
from scorekeeper.web.templating import notify

SKIP = "skip"


@blueprint.get("/rules/find")
@access.anyone
def find() -> ResponseReturnValue:
    answers = request.args.getlist("a")[: len(finder.PROBES)]
    scores = [None if text == SKIP else _points("+", text) for text in answers]
    rules, question = finder.follow(scores)
    if question is None:
        notify(f"Your table plays: {summary(rules)} Check the answers below, then save.")
        return redirect(url_for("rules.new", rules=packed(rules)), 303)
    problem = None
    if "score-typed" in request.args:
        try:
            answer = _points(request.args.get("score-sign", "+"), request.args["score-typed"])
            finder.follow([*scores, answer])
            return redirect(url_for("rules.find", a=[*answers, answer]), 303)
        except GolfError as error:
            problem = str(error)
    page = render_template(
        "rules/find.html",
        question=question,
        answers=answers,
        problem=problem,
        most=len(finder.PROBES),
        skip=SKIP,
    )
    return page, 422 if problem else 200


def _points(sign: str, text: str) -> int:
    points = typed_number(sign, text)
    if points is None:
        raise GolfError("A score is a whole number, such as 12.")
    return points
