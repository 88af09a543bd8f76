"""Random rules, layouts and games, and what each of the two scorers makes of them.

Rules are drawn from the definitions, so a new rule or value is tried as soon as it is defined.
"""

from random import Random

from scorekeeper.golf import GolfError, Layout, Rules, score
from scorekeeper.golf.game.facts import Adjust, Entry, Facts, Seating
from scorekeeper.golf.game.standings import tally
from scorekeeper.golf.layouts import decks
from scorekeeper.golf.layouts.cards import JOKER, rank
from scorekeeper.golf.rulebook import planning
from scorekeeper.golf.rulebook.plan import facts_data
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.own import TO
from tests.support.node import run_js

NAMES = ("Run of six", "Queen, of: “spades”", "Straße", "{} $& <b>")


def random_value(chance: Random, rule, usual=True):
    if rule.key == "calls":
        names = chance.sample(NAMES, chance.randint(1, len(NAMES)))
        points = (-20, -20, -5, 0, 3, 21)
        return [{"name": name, "points": chance.choice(points), "to": chance.choice([*TO])} for name in names]
    if rule.span and (not usual or chance.random() < 0.3):
        every = [value for value in range(rule.span[0], rule.span[1] + 1) if value != rule.default]
        return chance.choice([chance.choice(every), min(every, key=abs)])
    return chance.choice([*rule.choices][1:] or [rule.default])


def random_rules(chance: Random, **fixed) -> Rules:
    while True:
        share = chance.choice((0.1, 0.3, 0.6))
        often = {"deck": 0.1, "joker": 0.6, "wild": 0.4, "match": 0.6, "layout": 0.6, "tie": 0.7}
        given = {
            key: random_value(chance, rule)
            for key, rule in DEFINITIONS.items()
            if chance.random() < often.get(key, share)
        }
        if given.get("match") == "all-lines":
            given["layout"] = "3x3"
        try:
            return Rules.parse(given | fixed)
        except GolfError:
            continue


def random_layout(chance: Random, rules: Rules, most_wild: int = 3) -> Layout:
    """From a few cards, so that ranks repeat, and often those that rules single out."""
    deck = list(rules.card_values)
    special = [card for card in deck if rank(card) in (JOKER, "J", "K", rules.wild)] or deck
    few = chance.choices(deck, k=chance.choice((1, 2, 2, 3, 3, 4, 6, 12))) + chance.choices(
        special, k=chance.randrange(3)
    )
    cards = chance.choices(few, k=rules.shape.size)
    for place in [place for place, card in enumerate(cards) if rank(card) == rules.wild][most_wild:]:
        cards[place] = chance.choice([card for card in deck if rank(card) != rules.wild])
    return Layout(tuple(cards), rules.shape.width)


def random_game(chance: Random, **fixed) -> Facts:
    """Short, with close scores, gaps, comings and goings, and entries past its end."""
    holes = chance.randint(1, 5)
    ending = {"holes": holes, "limit": chance.choice(("none", "none", 2, 21, 40))}
    if "exact_total_to" in fixed or chance.random() < 0.3:  # low enough to be landed on
        to = fixed.get("exact_total_to", chance.choice((0, 1)))
        ending |= {"exact_total": to + chance.choice((1, 2, 3, 21)), "exact_total_to": to}
    rules = random_rules(chance, **ending | fixed)
    count = chance.choice((1, 2, 2, 3, 3, 4, 5, 9))
    seats = []
    for number in range(1, count + 1):
        joined = chance.randint(1, holes) if chance.random() < 0.15 else 1
        seats.append(
            Seating(number, joined, chance.randint(joined - 1, holes) if chance.random() < 0.12 else None)
        )
    cards, gaps, extras = chance.choice((0, 0, 0.5, 1)), chance.choice((0, 0, 0.1)), chance.choice((0, 0.3))
    points = chance.choice(((1,), (0, 1), (0, 1), (-3, 0, 4, 21, 18)))
    if exact := rules.points("exact_total"):
        points += (min(exact, 500),)

    def entry():
        names = [chance.choice((call.name, call.name.upper())) for call in rules.calls]
        calls = tuple(name for name in names if chance.random() < extras)
        adjust = Adjust(chance.choice((-1, 1, 30)), chance.choice(("", "Peeked")))
        adjusted = adjust if chance.random() < extras else None
        if chance.random() < cards:
            dealt = rules.but({"red_king": 0}) if chance.random() < 0.1 else rules  # as if since turned off
            return Entry(str(random_layout(chance, dealt, 2)), None, calls, adjusted)
        return Entry(None, chance.choice(points), calls, adjusted)

    def entries(first, last):
        slots = ((hole, seat) for hole in range(first, last + 1) for seat in seats)
        return {
            (hole, seat.number): entry()
            for hole, seat in slots
            if chance.random() >= (gaps if seat.plays(hole) else 0.7)
        }

    return Facts(
        rules,
        tuple(seats),
        entries(1, holes + chance.choice((0, 0, 0, 0, 1, -1))),
        {hole: chance.randint(1, count) for hole in range(1, holes + 4) if chance.random() < 0.8},
        chance.choice((None,) * 8 + ("finished", "abandoned")),
        chance.random() < 0.05,
        chance.randint(1, count),
        entries(chance.randint(1, holes + 1), holes + chance.randrange(4)),
    )


def item_data(item):
    lists = {"cards": list(item.cards), "places": list(item.places), "values": list(item.values)}
    return {"points": item.points, "reason": item.text, "rule": item.rule, **lists}


def score_data(layout: Layout, rules: Rules):
    total, items = score(layout, rules)
    return {"total": total, "items": [item_data(item) for item in items]}


def card_data(facts: Facts):
    def cell_data(cell):
        return cell._asdict() | {
            "layout": cell.layout and str(cell.layout),
            "items": [item_data(item) for item in cell.items],
            "adjustments": [
                {"points": c.points, "reason": c.reason, "rule": c.rule} for c in cell.adjustments
            ],
        }

    def hole_data(hole, counts=True):
        layouts = [cell.layout for cell in hole.cells.values() if cell.layout and counts]
        return hole._asdict() | {
            "due": list(hole.due),
            "cells": {str(seat): cell_data(cell) for seat, cell in hole.cells.items()},
            "warnings": decks.surplus(layouts, facts.rules, len(facts.seats)),
        }

    card = tally(facts)
    return {
        "status": card.status,
        "winners": card.winners,
        "standings": [each._asdict() for each in card.standings.values()],
        "holes": [hole_data(hole) for hole in card.holes],
        "set_aside": [hole_data(hole, counts=False) for hole in card.set_aside],
    }


def random_deals(chance: Random, tables: int, each: int) -> list[tuple[Rules, list[Layout]]]:
    """Many wild cards are slow, so only the first layout of each table may have them."""
    every = [random_rules(chance) for _ in range(tables)]
    return [(rules, [random_layout(chance, rules, 3 if at else 7) for at in range(each)]) for rules in every]


def layout_disagreements(deals: list[tuple[Rules, list[Layout]]]) -> list[tuple]:
    """Each is rules and a layout, Python's answer and the phone's."""
    answers = run_js(
        """const { score } = await load("golf/score.js");
        const planFor = (await load("golf/plan.ts")).planner(data[0]);
        return data[1].map(([rules, layouts]) => layouts.map((cards) => score(cards, planFor(rules))));""",
        [planning(), [(rules.as_dict(), [layout.cards for layout in layouts]) for rules, layouts in deals]],
    )
    return [
        ((rules.as_dict(), str(layout)), server, phone)
        for (rules, layouts), scores in zip(deals, answers, strict=True)
        for layout, phone in zip(layouts, scores, strict=True)
        if (server := score_data(layout, rules)) != phone
    ]


def game_disagreements(games: list[Facts]) -> list[tuple]:
    """Each is facts, Python's scorecard and the phone's, which is given the entries in another order."""
    answers = run_js(
        """const { tally } = await load("golf/tally.js");
        const planFor = (await load("golf/plan.ts")).planner(data[0]);
        const backwards = (facts) => ({ ...facts, entries: facts.entries.reverse() });
        return data[1].map(([facts, rules]) => tally(backwards(facts), planFor(rules)));""",
        [planning(), [(facts_data(facts), facts.rules.as_dict()) for facts in games]],
    )
    both = zip(games, map(card_data, games), answers, strict=True)
    return [(facts, server, phone) for facts, server, phone in both if server != phone]
