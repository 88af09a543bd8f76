"""Changing the rules of a game by plain forms: the rules, then what would change, then the change."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.golf.rules.summary import packed
from scorekeeper.golf.words import t
from scorekeeper.services import seen
from scorekeeper.services.clubs import offers
from scorekeeper.services.games import rule_preview, settings
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access
from scorekeeper.web.api import copies
from scorekeeper.web.games.base import changed
from scorekeeper.web.rules.base import blueprint, linked_rules
from scorekeeper.web.rules.editor import editor_page
from scorekeeper.web.rules.form import RulesForm
from scorekeeper.web.templating import notify


@blueprint.route("/games/<game_id>/rules", methods=["GET", "POST"])
@access.game_member
def change(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    form = RulesForm.showing(linked_rules(scored.rules), stored=scored.rules)
    if not form.errors and (objection := rule_preview.objection(scored, form.rules)):
        key, refusal = objection
        form[key].errors = [refusal]
    if form.is_to_be_saved:
        return redirect(
            url_for(
                "rules.preview", game_id=visit.game_id, rules=packed(form.rules), saw=seen.mark(scored.rules)
            ),
            303,
        )
    length = {"holes": scored.rules.holes}  # choosing another set does not shorten the game
    starts = [offer._replace(rules=offer.rules.but(length)) for offer in offers.all_offers(visit.club_id)]
    served = {"game": copies.game(scored, visit)}
    return editor_page("rules/change.html", served, form=form, scored=scored, starts=starts)


@blueprint.route("/games/<game_id>/rules/preview", methods=["GET", "POST"])
@access.game_member
def preview(visit: Visit) -> ResponseReturnValue:
    scored = load(visit.game_id)
    rules = linked_rules(scored.rules)
    if rule_preview.objection(scored, rules):  # an entry has come in since the editor was sent
        return redirect(url_for("rules.change", game_id=visit.game_id, rules=packed(rules)), 303)
    saw = request.form.get("saw") or request.args.get("saw")
    if rules != scored.rules and saw not in (None, seen.mark(scored.rules)):
        notify(t("Another phone has just changed the rules. They are as below: make your change again."))
        return redirect(url_for("rules.change", game_id=visit.game_id), 303)
    if request.method == "POST":
        rescored = settings.change_rules(visit.game_id, rules, visit.author, saw=saw)
        return changed(visit, rescored, t("Rescored by the new rules."))
    return render_template(
        "rules/preview.html", scored=scored, rules=rules, preview=rule_preview.preview(scored, rules)
    )
