"""The rules that a club can start a game with, and what to call them."""

from typing import NamedTuple

from scorekeeper.golf import Rules
from scorekeeper.golf.names import LONGEST_NAME
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.summary import summary
from scorekeeper.storage import rule_sets
from scorekeeper.storage.models import Game

UNNAMED = "House rules"
_CHANGED = ", changed"


class Offer(NamedTuple):
    id: str  # a rule set's id, or a preset's name
    name: str
    line: str
    rules: Rules
    is_default: bool = False


def own_offers(club_id: str) -> list[Offer]:
    """The club's own sets, its default first."""
    own = [(each, Rules.parse(each.rules)) for each in rule_sets.of_club(club_id)]
    return [Offer(each.id, each.name, summary(rules), rules, each.is_default) for each, rules in own]


def all_offers(club_id: str | None) -> list[Offer]:
    """The club's own sets, and then the presets."""
    presets = [Offer(name, preset.title, preset.line, Rules.preset(name)) for name, preset in PRESETS.items()]
    return [*own_offers(club_id), *presets] if club_id else presets


def matching(among: list[Offer], rules: Rules) -> Offer | None:
    """The first offer with these rules, whatever the number of holes."""
    return next((offer for offer in among if offer.rules.but({"holes": rules.holes}) == rules), None)


def name_for(club_id: str, rules: Rules, changed_from: str | None = None) -> str:
    offer = matching(all_offers(club_id), rules)
    if offer or not changed_from:
        return offer.name if offer else UNNAMED
    return changed_from.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)] + _CHANGED


def offers_after(club_id: str | None, last: Game | None, wanted: str | None) -> list[Offer]:
    """For a new game, likeliest first: the one asked for, the club's default, the last game's."""
    every = all_offers(club_id)
    previous = None
    if last:
        rules = Rules.parse(last.rules)
        known = matching(every, rules)
        previous = known or Offer(last.id, last.rules_name, f"As last game. {summary(rules)}", rules)
        every = every if known else [*every, previous]
    return sorted(every, key=lambda offer: (offer.id != wanted, not offer.is_default, offer is not previous))
