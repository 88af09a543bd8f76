"""A new rule set or a saved one: the play page's editor, over a plain form."""

from typing import Any

from flask import jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import Rules
from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import offers, rule_sets
from scorekeeper.storage.models import Club, RuleSet
from scorekeeper.web import access, device, play_page
from scorekeeper.web.api import copies
from scorekeeper.web.forms import form_page, refusals_beside
from scorekeeper.web.rules.base import blueprint, linked_rules
from scorekeeper.web.rules.form import RulesForm
from scorekeeper.web.templating import notify


@blueprint.route("/rules", methods=["GET", "POST"])
@access.anyone
def new() -> ResponseReturnValue:
    form = RulesForm.showing(linked_rules(), request.args.get("name", ""))
    if form.is_to_be_saved:
        with refusals_beside(form.name):
            return saved(
                rule_sets.create(device.ensure_club().id, form.name.data or "", form.rules, device.author())
            )
    club = device.current_club()
    own = offers.own_offers(club.id) if club else []
    return editor_page("rules/new.html", {}, form=form, own=own, starts=offers.all_offers(None))


@blueprint.route("/rules/sets/<set_id>/edit", methods=["GET", "POST"])
@access.member
def edit(club: Club, set_id: str) -> ResponseReturnValue:
    rule_set = rule_sets.get(club.id, set_id)
    name, starts = rules_title(rule_set.name), offers.all_offers(None)
    stored = Rules.parse(rule_set.rules)
    form = RulesForm.showing(linked_rules(stored), name, stored)
    if form.is_to_be_saved:
        with refusals_beside(form.name):
            return saved(rule_sets.update(club.id, set_id, form.name.data or "", device.author(), form.rules))
    return editor_page("rules/edit.html", {}, form=form, set_id=set_id, name=name, starts=starts)


@blueprint.get("/rules/examples")
@access.anyone
def examples() -> ResponseReturnValue:
    """A released address: the form's questions, with the answers in the query."""
    form = RulesForm.showing(Rules.parse(), formdata=request.args)
    return jsonify(html=render_template("rules/_questions.html", form=form))


def editor_page(template: str, served: dict[str, Any], **context: object) -> ResponseReturnValue:
    """Whoever posts the plain form gets it back, with their answers."""
    if request.method != "POST":
        return play_page.over(template, {"belonging": copies.belonging(), **served}, **context)
    if "refresh" in request.form:
        return render_template(template, **context)
    return form_page(template, **context)


def saved(rule_set: RuleSet) -> ResponseReturnValue:
    notify(t("Saved as {name}.", name=rules_title(rule_set.name)))
    return redirect(url_for("rules.rule_set", set_id=rule_set.id), 303)
