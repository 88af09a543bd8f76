"""The editor, for a new rule set or a saved one."""

from flask import jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import Rules
from scorekeeper.services.clubs import offers, rule_sets
from scorekeeper.storage.models import Club, RuleSet
from scorekeeper.web import access, device
from scorekeeper.web.forms import form_page, refusals_beside
from scorekeeper.web.rules.base import blueprint, linked_rules
from scorekeeper.web.rules.form import RulesForm
from scorekeeper.web.templating import notify


@blueprint.route("/rules", methods=["GET", "POST"])
@access.anyone
def new() -> ResponseReturnValue:
    form = RulesForm.showing(linked_rules(), request.args.get("name", ""))
    if is_ready(form):
        with refusals_beside(form.name):
            return saved(
                rule_sets.create(device.ensure_club().id, form.name.data or "", form.rules, device.author())
            )
    club = device.current_club()
    own = offers.own_offers(club.id) if club else []
    return editor_page("rules/new.html", form, own=own, starts=offers.all_offers(None))


@blueprint.route("/rules/sets/<set_id>/edit", methods=["GET", "POST"])
@access.member
def edit(club: Club, set_id: str) -> ResponseReturnValue:
    rule_set = rule_sets.get(club.id, set_id)
    name, starts = rule_set.name, offers.all_offers(None)
    stored = Rules.parse(rule_set.rules)
    form = RulesForm.showing(linked_rules(stored), name, stored)
    if is_ready(form):
        with refusals_beside(form.name):
            return saved(rule_sets.update(club.id, set_id, form.name.data or "", device.author(), form.rules))
    return editor_page("rules/edit.html", form, set_id=set_id, name=name, starts=starts)


@blueprint.get("/rules/examples")
@access.anyone
def examples() -> ResponseReturnValue:
    """The questions again, under unsaved answers. The editor's script takes the parts that changed."""
    form = RulesForm.showing(Rules.parse(), formdata=request.args)
    for field in form.rule_fields:
        if field.unfinished:  # "Other" was only just tapped, or a call only just named
            field.errors = []
    return jsonify(html=render_template("rules/_questions.html", form=form))


def is_ready(form: RulesForm) -> bool:
    return request.method == "POST" and "refresh" not in request.form and not form.errors


def editor_page(template: str, form: RulesForm, **context: object) -> ResponseReturnValue:
    if "refresh" in request.form:  # what the script does, for a browser without one
        return render_template(template, form=form, **context)
    return form_page(template, form=form, **context)


def saved(rule_set: RuleSet) -> ResponseReturnValue:
    notify(f"Saved as {rule_set.name}.")
    return redirect(url_for("rules.rule_set", set_id=rule_set.id), 303)
