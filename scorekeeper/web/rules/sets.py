"""One named rule set, and what can be done with it."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf import Rules
from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import rule_sets
from scorekeeper.storage.models import Club, RuleSet
from scorekeeper.web import access, device
from scorekeeper.web.forms import NameForm, form_page, refusals_beside
from scorekeeper.web.rules.base import blueprint
from scorekeeper.web.templating import notify


@blueprint.route("/rules/sets/<set_id>", methods=["GET", "POST"])
@access.member
def rule_set(club: Club, set_id: str) -> ResponseReturnValue:
    form = NameForm(name=rules_title(rule_sets.get(club.id, set_id).name))
    if form.validate_on_submit():
        with refusals_beside(form.name):
            return _show(
                rule_sets.update(club.id, set_id, form.name.data or "", device.author()), t("Renamed.")
            )
    shown = rule_sets.get(club.id, set_id)
    return form_page("rules/set.html", rule_set=shown, rules=Rules.parse(shown.rules), form=form)


@blueprint.post("/rules/sets/<set_id>/copy")
@access.member
def copy(club: Club, set_id: str) -> ResponseReturnValue:
    return _show(rule_sets.copy(club.id, set_id, device.author()), t("This is the copy."))


@blueprint.post("/rules/sets/<set_id>/default")
@access.member
def set_default(club: Club, set_id: str) -> ResponseReturnValue:
    chosen = "off" not in request.form
    news = (
        t("New games start with these rules.") if chosen else t("New games start with the last game’s rules.")
    )
    return _show(rule_sets.set_default(club.id, set_id, chosen, device.author()), news)


@blueprint.post("/rules/sets/<set_id>/delete")
@access.member
def delete(club: Club, set_id: str) -> ResponseReturnValue:
    name = rules_title(rule_sets.delete(club.id, set_id, device.author()).name)
    news = t("Deleted {name}. Its games keep their rules.", name=name)
    notify(news, url_for("rules.restore", set_id=set_id))
    return redirect(url_for("rules.new"), 303)


@blueprint.post("/rules/sets/<set_id>/restore")
@access.member
def restore(club: Club, set_id: str) -> ResponseReturnValue:
    return _show(rule_sets.restore(club.id, set_id, device.author()), t("It is back."))


def _show(shown: RuleSet, news: str) -> ResponseReturnValue:
    notify(news)
    return redirect(url_for("rules.rule_set", set_id=shown.id), 303)
