"""The rules that a club can start a game with, and what to call them."""

from typing import NamedTuple

from scorekeeper.exchange.written import rules_for_points
from scorekeeper.golf import Rules
from scorekeeper.golf.rules import titles
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.summary import summary, unpacked
from scorekeeper.golf.words import t
from scorekeeper.storage import rule_sets
from scorekeeper.storage.models import Game


class Offer(NamedTuple):
    id: str  # a rule set's id, a preset's name, or rules packed as in a link
    name: str  # as it is stored
    line: str
    rules: Rules
    is_default: bool = False
    is_own: bool = False

    @property
    def title(self) -> str:
        return titles.rules_title(self.name)


def own_offers(club_id: str) -> list[Offer]:
    """The club's own sets, its default first."""
    own = [(each, Rules.parse(each.rules)) for each in rule_sets.of_club(club_id)]
    return [Offer(each.id, each.name, summary(rules), rules, each.is_default, True) for each, rules in own]


def all_offers(club_id: str | None) -> list[Offer]:
    """The club's own sets, and then the presets."""
    presets = [
        Offer(key, titles.of_preset(key), preset.line, Rules.preset(key)) for key, preset in PRESETS.items()
    ]
    return [*own_offers(club_id), *presets] if club_id else presets


def matching(among: list[Offer], rules: Rules) -> Offer | None:
    """The first offer with these rules, whatever the number of holes."""
    return next((offer for offer in among if offer.rules.but({"holes": rules.holes}) == rules), None)


def name_for(club_id: str, rules: Rules, changed_from: str | None = None) -> str:
    offer = matching(all_offers(club_id), rules)
    if offer or not changed_from:
        return offer.name if offer else titles.UNNAMED
    return titles.changed(changed_from)


def to_play_again(game: Game) -> tuple[Rules, str]:
    """Written scores are final, so a game from paper or a sheet was stored without its set's hole rules."""
    rules = Rules.parse(game.rules)
    if game.code or rules != rules_for_points(rules, rules.holes):
        return rules, game.rules_name
    if offer := _called(all_offers(game.club_id), game.rules_name):
        for_points = rules_for_points(offer.rules, offer.rules.holes)
        dropped = {
            key: value
            for key, value in offer.rules.as_dict().items()
            if for_points.as_dict().get(key) != value
        }
        return rules.but(dropped), game.rules_name
    return rules, name_for(game.club_id, rules)


def offers_after(club_id: str | None, last: Game | None, wanted: str | None) -> list[Offer]:
    """For a new game, likeliest first: the one asked for, the club's default, the last game's."""
    every = all_offers(club_id)
    previous = None
    if last:
        rules, name = to_play_again(last)
        played = matching(every, rules) or Offer(
            last.id, name, f"{t('As last game.')} {summary(rules)}", rules
        )
        previous = _called(every, name) or played  # as it is now, if it has been edited since
        every = every if played in every else [*every, played]
    if wanted and ":" in wanted:
        linked = unpacked(wanted)
        same = matching(every, linked)
        every.append(Offer(wanted, same.name if same else titles.UNNAMED, summary(linked), linked))
    return sorted(every, key=lambda offer: (offer.id != wanted, not offer.is_default, offer is not previous))


def _called(among: list[Offer], name: str) -> Offer | None:
    return next((offer for offer in among if offer.name == name), None)
