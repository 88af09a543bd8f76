"""Names come in one order, whatever the database's own idea of it."""

from scorekeeper.services.clubs import clubs
from scorekeeper.storage import players, rule_sets
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import Player, RuleSet

IN_ORDER = ["east", "Éast", "ÉCHO", "Edge", "Łukasz", "North-West", "Northeast", "Øst", "Zoë"]


def test_players_and_rule_sets(context):
    club_id = clubs.create().id
    with writing():
        for name in reversed(IN_ORDER):
            add(Player(club_id=club_id, name=name, name_key=name.casefold(), colour=1))
            add(RuleSet(club_id=club_id, name=name, rules={}))
    for stored in (players, rule_sets):
        assert [each.name for each in stored.of_club(club_id)] == IN_ORDER
