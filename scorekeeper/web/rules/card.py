"""The rule card: of a game, or of the rules in a link."""

from flask import render_template, request

from scorekeeper.golf.names import LONGEST_NAME, printable
from scorekeeper.golf.rulebook.rule_card import rule_card
from scorekeeper.golf.rules.titles import UNNAMED, rules_title
from scorekeeper.services.clubs import offers
from scorekeeper.services.games.scored import load
from scorekeeper.storage.devices import Visit
from scorekeeper.web import access, device
from scorekeeper.web.rules.base import blueprint, linked_rules


@blueprint.get("/games/<game_id>/card")
@access.at_table
def game_card(visit: Visit) -> str:
    scored = load(visit.game_id)
    players = sum(seat.left is None for seat in scored.game.seats)
    return render_template(
        "rules/game_card.html", scored=scored, visit=visit, card=rule_card(scored.rules, players)
    )


@blueprint.get("/rules/card")
@access.anyone
def linked_card() -> str:
    """Also how a set is passed to another club: the link holds the rules, and nothing of the club's."""
    rules, club = linked_rules(), device.current_club()
    name = rules_title(printable(request.args.get("name", "")).strip()[:LONGEST_NAME] or UNNAMED)
    own = offers.own_offers(club.id) if club else []
    held = next((offer for offer in own if (offer.title, offer.rules) == (name, rules)), None)
    return render_template("rules/linked_card.html", rules=rules, name=name, held=held, card=rule_card(rules))
