"""Rules and facts as plain data, for the phone's scorer in static/js/golf/."""

from itertools import groupby
from typing import Any

from scorekeeper.golf.game.cells import ADJUSTED, BARE, beside
from scorekeeper.golf.game.facts import MOST_SEATS, Facts
from scorekeeper.golf.game.hole import by_another, drop, steps
from scorekeeper.golf.language import cached_by_language
from scorekeeper.golf.layouts import decks
from scorekeeper.golf.layouts.cards import JOKER, RED_KINGS, how_many, in_words, name, plural_name, rank
from scorekeeper.golf.layouts.scoring import MATCHES, set_words, wild_words
from scorekeeper.golf.layouts.sets import mask_of, match_terms, placings
from scorekeeper.golf.rulebook import released
from scorekeeper.golf.rules import Rules
from scorekeeper.golf.rules.own import Call
from scorekeeper.golf.words import t

Json = dict[str, Any]


@cached_by_language(256)
def plan(rules: Rules) -> Json:
    """For the play page of this release or the last."""
    with_jokers = rules if JOKER in rules.card_values else rules.but({"joker": 0})
    return released.extended(phone_plan(rules), rules) | {"decks_with_jokers": deck_counts(with_jokers)}


@cached_by_language(256)
def phone_plan(rules: Rules) -> Json:
    """As a phone makes it. Sets of places are bit masks, and the script fills in what is in braces."""
    # Ordinary cards always include the joker, with no value yet, since a phone may turn jokers on.
    values: dict[str, int | None] = dict(rules.card_values)
    if rules["deck"] == "standard":
        values.setdefault(JOKER, None)
    cards = {card: card_data(card, rules) for card in (*values, *(RED_KINGS if "K" in values else ()))}
    fall = drop(rules)
    return {
        "size": rules.shape.size,
        "width": rules.shape.width,
        "keys": [card for card in values if card in (rank(card), cards[card].get("also"))],
        "jokers": JOKER in rules.card_values,
        "cards": cards,
        **_sets(rules),
        "calls": [call._asdict() for call in rules.calls],
        "claims": [_claim(call) for call in rules.calls],
        "steps": [step._asdict() for step in steps(rules)],
        "asks_who_went_out": rules.asks_who_went_out,
        "holes": rules.holes,
        "limit": rules.points("limit"),
        "drop": fall
        and {"at": rules["exact_total"], "points": fall.points, "reason": fall.reason, "rule": fall.rule},
        "playoff": rules["tie"] == "playoff",
        "count_back": rules["tie"] == "last-hole",
        "decks": deck_counts(rules),
        "surplus": [decks.warning(count) for count in range(1, decks.MOST_DECKS + 1)],
        "counts": [how_many(count) for count in range(11)],
        "bare": t(BARE),
        "adjusted": {"reason": t(ADJUSTED), "rule": "adjust"},
    }


def card_data(card: str, rules: Rules) -> Json:
    if card in RED_KINGS and card not in rules.card_values:  # an entry may date from when they were special
        return card_data("K", rules) | {"read_as": "K"}
    fixed, keeps = match_terms(rank(card), rules)
    apart = decks.set_apart(rules).get(card)
    return {
        "value": rules.card_values.get(card),
        "rank": rank(card),
        "name": name(card),
        "plural": plural_name(card),
        "word": in_words(card),
        "held": decks.in_a_deck(card, rules),
        **({"also": apart} if apart else {}),  # counted against the decks as this too
        **({"keeps": "negative_pairs"} if keeps else {}),
        **({} if fixed is None else {"fixed": {"points": fixed, "rule": "joker_pair"}}),
    }


def group_data(rules: Rules) -> list[Json]:
    groups = []
    for _, each in groupby(placings(rules), lambda placing: placing.rule):
        first, *rest = each
        masks = [placing.mask for placing in (first, *rest)]
        reason = set_words(first.rule, first.mask.bit_count())
        terms = {key: value for key, value in first._asdict().items() if key != "mask"}
        groups.append({**terms, "masks": masks, "reason": reason})
    return groups


def _sets(rules: Rules) -> Json:
    return {
        "lines": [mask_of(line) for line in rules.lines],
        "pairs": rules["match"] == "anywhere",
        "match": {"rule": "match", "reasons": {size: set_words("match", size) for size in MATCHES}},
        "groups": group_data(rules),
        "adds": rules["bonuses"] == "add",
        "wild": rules.wild and {"rank": rules.wild, "reasons": wild_words(rules.wild)},
    }


def _claim(call: Call) -> Json:
    """What claiming it does: an item beside the score, or in its place, and a change for the others."""
    item = beside(call)
    other = {"points": call.points, "reason": by_another(call), "rule": item.rule}
    return {
        "name": call.name,
        "item": {"points": item.points, "reason": item.reason, "rule": item.rule},
        "replaces": call.points if call.to == "instead" else None,
        "rivals": other if call.to == "others" else None,
    }


def deck_counts(rules: Rules) -> list[int]:
    """By the number of players, from one."""
    return [decks.deck_count(rules, players) for players in range(1, MOST_SEATS + 1)]


def facts_data(facts: Facts) -> Json:
    return {
        "seats": [seat._asdict() for seat in facts.seats],
        "entries": [
            {"hole": hole, "seat": seat, "playoff": playoff, "layout": entry.layout, "points": entry.points}
            | entry.extras
            for hole, seat, playoff, entry in facts.every_entry()
        ],
        "went_out": {str(hole): seat for hole, seat in facts.went_out.items()},
        "ended": facts.ended,
        "totals_only": facts.totals_only,
        "first_dealer": facts.first_dealer,
    }
