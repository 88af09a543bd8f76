"""Find my rules. The address holds the card values and the answers so far, so Back takes one back."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import GolfError, Layout, Rules
from scorekeeper.golf.finder import MOST_ANSWERS, Answer, Inquiry, Question
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.definition import Value
from scorekeeper.golf.rules.summary import packed
from scorekeeper.golf.words import number
from scorekeeper.web import access
from scorekeeper.web.rules.base import blueprint, linked_rules
from scorekeeper.web.rules.fields import typed_number
from scorekeeper.web.rules.form import CARDS, RulesForm

SKIP = "skip"
VALUES = (*CARDS.values(), "joker")


@blueprint.get("/rules/find")
@access.anyone
def find() -> ResponseReturnValue:
    step = request.args.get("step")
    if step in ("values", "begin") or "rules" not in request.args:
        return _card_values(sent=step == "begin")
    values = _values_of(linked_rules())
    answers = [_answer(text, values) for text in request.args.getlist("a")[:MOST_ANSWERS]]
    inquiry = Inquiry(values, _wild(values), answers)
    if "about" in request.args:
        return _another_score(inquiry, Layout.parse(request.args["about"], values))
    if inquiry.last_is_unexplained and not step:
        layout, points = answers[-1]
        before = Inquiry(values, inquiry.wild, answers[:-1])
        problem = f"With your other answers, no rule makes that {number(points or 0)}. Is one a slip?"
        return _ask(before, before.about(layout), problem, insisted=points)
    if inquiry.question:
        return _ask(inquiry, inquiry.question)
    if step == "agreed" or inquiry.is_exhausted:
        return _page("found", inquiry, finding=inquiry.finding(step == "agreed"), definitions=DEFINITIONS)
    return _page("check", inquiry)


def _card_values(sent: bool) -> ResponseReturnValue:
    form = RulesForm.showing(_values_of(linked_rules()), formdata=request.args if sent else None)
    wild = request.args.get("named", "")
    problem = "There are no jokers to be wild." if wild == "joker" and form["joker"].data == "none" else None
    if sent and not (form.refused or problem):
        return redirect(_link(_values_of(form.rules), wild, []), 303)
    return render_template(
        "rules/find/values.html", form=form, wild=wild, problem=problem
    ), 422 if sent else 200


def _another_score(inquiry: Inquiry, layout: Layout) -> ResponseReturnValue:
    """For a layout of the check that the table scores otherwise, and for any score that is typed."""
    if "score-typed" not in request.args:
        return _ask(inquiry, inquiry.about(layout))
    try:
        points = _points(request.args.get("score-sign", "+"), request.args["score-typed"])
    except GolfError as error:
        return _ask(inquiry, inquiry.about(layout), str(error))
    return redirect(_link(inquiry.values, inquiry.wild, [*inquiry.answers, Answer(layout, points)]), 303)


def _ask(
    inquiry: Inquiry, question: Question, problem: str | None = None, insisted: int | None = None
) -> ResponseReturnValue:
    return _page(
        "layout", inquiry, question=question, problem=problem, insisted=insisted
    ), 422 if problem else 200


def _page(name: str, inquiry: Inquiry, **context: object) -> str:
    def link(*more: tuple[Layout, int | None], back: bool = False, **query: Any) -> str:
        answers = inquiry.answers[:-1] if back else (*inquiry.answers, *more)
        return _link(inquiry.values, inquiry.wild, list(answers), **query)

    answers = [_written(*answer) for answer in inquiry.answers]
    return render_template(f"rules/find/{name}.html", inquiry=inquiry, link=link, answers=answers, **context)


def _link(values: Rules, wild: Value | None, answers: list[Any], **query: Any) -> str:
    written = [_written(*answer) for answer in answers]
    return url_for("rules.find", rules=packed(values), named=wild or None, a=written, **query)


def _values_of(rules: Rules) -> Rules:
    return Rules.parse({key: rules[key] for key in VALUES})


def _wild(values: Rules) -> Value | None:
    named = request.args.get("named")
    return values.but({"wild": named})["wild"] if named else None


def _written(layout: Layout, points: int | None) -> str:
    return f"{','.join(layout.cards)}:{SKIP if points is None else points}"


def _answer(text: str, values: Rules) -> Answer:
    cards, _, points = text.partition(":")
    return Answer(Layout.parse(cards, values), None if points == SKIP else _points("+", points))


def _points(sign: str, text: str) -> int:
    points = typed_number(sign, text)
    if points is None:
        raise GolfError("A score is a whole number, such as 12.")
    return points
