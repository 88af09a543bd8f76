"""One game, or all of them, under other rules."""

from flask import render_template, request
from wtforms import SelectField

from scorekeeper.golf.history.figures import kind_of
from scorekeeper.golf.words import t
from scorekeeper.services.clubs.offers import Offer, all_offers
from scorekeeper.services.games.scored import load
from scorekeeper.services.history import league, what_if
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, device
from scorekeeper.web.forms import Form, refusals_beside
from scorekeeper.web.history.base import blueprint
from scorekeeper.web.history.filters import Filters
from scorekeeper.web.languages import lazy


class OtherRules(Form):
    under = SelectField(lazy("Had we played by"), validate_choice=False)

    def __init__(self, offers: list[Offer]) -> None:
        super().__init__(request.args)
        self.under.choices = [(offer.id, offer.title) for offer in offers]
        self.offer = next((offer for offer in offers if offer.id == self.under.data), None)
        if self.under.data and not self.offer:
            self.under.errors = [t("Those rules are not on offer here. Choose from the list.")]


@blueprint.get("/games/<game_id>/what-if")
@access.game_member
def what_if_game(visit: Visit) -> str:
    scored, card = load(visit.game_id), None
    alike = [each for each in all_offers(visit.club_id) if kind_of(each.rules) == kind_of(scored.rules)]
    form = OtherRules(
        [each for each in alike if each.rules.but({"holes": scored.rules.holes}) != scored.rules]
    )
    if form.offer:
        with refusals_beside(form.under):
            card = what_if.rescore(scored, form.offer.rules)
    return render_template("history/what_if_game.html", scored=scored, form=form, card=card)


@blueprint.get("/stats/what-if")
@access.anyone
def what_if_all() -> str:
    club = device.current_club()
    filters, form = (
        Filters(club.id if club else ""),
        OtherRules(all_offers(club.id if club else None)),
    )
    most = None if request.args.get("all") else what_if.QUICK_LOOK
    return render_template(
        "history/what_if_all.html",
        club=club,
        filters=filters,
        years=league.years(filters.club_id),
        form=form,
        outcome=what_if.rescore_all(filters.scope, form.offer.rules, most) if form.offer else None,
    )
