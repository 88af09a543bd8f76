"""Rule sets that a phone kept by itself."""

from flask import abort

from scorekeeper.golf import Rules
from scorekeeper.golf.words import t
from scorekeeper.services.clubs import clubs, rule_sets
from scorekeeper.services.errors import Refused
from scorekeeper.web import access, device
from scorekeeper.web.api.base import blueprint, body
from scorekeeper.web.api.shapes import Json


@blueprint.post("/phone/rules")
@access.anyone
def receive_rules() -> Json:
    given = body(id=str, name=str, rules=dict, club=str)
    if "rules" not in given:
        raise Refused('Send the rules, such as {"rules": {"joker": -2}}.')
    # Both are read first, so that a refusal founds no club.
    rules, name = Rules.parse(given["rules"]), rule_sets.name_or_blank(given.get("name", ""))
    club_id = _own_club(given["club"]) if "club" in given else device.ensure_club().id
    return {"id": rule_sets.keep(club_id, given.get("id"), name, rules, device.author()).id}


def _own_club(club_id: str) -> str:
    phone = device.current()
    if not (phone and any(club.id == club_id for club in clubs.of_device(phone.id))):
        abort(403, t("This phone is not in that club now. Open its link, and these rules are sent."))
    return club_id
