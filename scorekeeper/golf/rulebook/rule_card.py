"""How to play and score under one set of rules, for someone who has never played."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.layouts.cards import JOKER, ONE_EYED_JACKS
from scorekeeper.golf.layouts.decks import deck_count, decks_to_earn
from scorekeeper.golf.rulebook.examples import Example, example
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import listed, spelled

AIM = "Swap your cards for lower ones. Each deal is a hole and, as in golf, the lowest score wins."
ABOUT_VALUES = "Add up your cards. Each scores the points shown under it."
NOTE_HEADING = "At this table"
# By section: its heading, and what follows its rules.
SCORING = {
    "matching": ("Matching", ""),
    "bonuses": (
        "Bonuses",
        "A bonus never makes a score worse. Where two compete for a card, the lower counts.",
    ),
    "calls": ("Calls", "Claim a call as your score goes in, once a hole at most."),
    "hole": ("After each hole", ""),
    "ending": ("Winning", ""),
}


class Point(NamedTuple):
    text: str
    example: Example | None = None


class RuleCard(NamedTuple):
    aim: str
    playing: dict[str, str]  # a paragraph, by its heading
    values: dict[str, int]
    about_values: str
    scoring: dict[str, list[Point]]  # by heading
    note: str

    @property
    def is_long(self) -> bool:
        """Too long for one page in the usual size of type."""
        points = [point for points in self.scoring.values() for point in points]
        return (
            len(self.note) + sum(len(point.text) + (200 if point.example else 0) for point in points) > 1600
        )


def rule_card(rules: Rules, players: int | None = None) -> RuleCard:
    """Without `players`, it gives the number of decks for every size of table."""
    hidden = ONE_EYED_JACKS if rules["one_eyed_jack"] == "none" else ONE_EYED_JACKS[1:]
    decks = deck_count(rules, players or 2)
    scoring = {
        "matching": _points(rules, "matching", decks),
        "bonuses": _bonuses(rules, decks),
        "calls": _calls(rules),
        "hole": _after_a_hole(rules),
        "ending": [Point(_text(_points(rules, "ending")))],
    }
    return RuleCard(
        AIM,
        playing(rules, _decks(rules, players)),
        {card: points for card, points in rules.card_values.items() if card not in hidden},
        _text([Point(ABOUT_VALUES), *_points(rules, "values")]),
        {SCORING[section][0]: points for section, points in scoring.items() if points},
        str(rules["note"]),
    )


def playing(rules: Rules, decks: str) -> dict[str, str]:
    def say(key: str) -> str:
        return "" if DEFINITIONS[key].unmet(rules) else DEFINITIONS[key].said(rules[key]).sentence

    shape, placed = rules.shape, "face down" if rules["knock"] == "yes" else "face up"
    jokers = "Leave two jokers in each deck." if JOKER in rules.card_values else "Take the jokers out."
    parts = {
        "The deal": (
            f"Shuffle {decks}.",
            jokers if rules["deck"] == "standard" else "",
            f"Deal everyone {spelled(shape.size)} cards face down,",
            f"in {spelled(shape.height)} rows of {spelled(shape.width)}.",
            "The rest are the stock. Turn its top card over to start the discard pile.",
        ),
        "The opening": (say("opening"), "The player on the dealer’s left starts, and play goes clockwise."),
        "Your turn": (
            f"Draw the top card of the stock or of the discard pile. Put it {placed} in place of one of your",
            "cards, and discard that one. You may not look at a face-down card first.",
            "A card from the discard pile must be used, but one from the stock may be discarded instead.",
            say("after_discard"),
            say("flip_as_turn"),
            "Your cards stay face down, so remember them." if rules["knock"] == "yes" else "",
        ),
        "Ending a hole": (
            say("knock"),
            say("last_turn"),
            say("reveal_all"),
            "Then all cards are turned up and scored, and the deal passes to the left.",
        ),
    }
    return {heading: " ".join(filter(None, sentences)) for heading, sentences in parts.items()}


def decks_in_words(rules: Rules, count: int) -> str:
    kind = "Play Nine deck" if rules["deck"] == "play-nine" else "deck"
    return f"{spelled(count)} {kind}{'s' if count > 1 else ''}"


def _decks(rules: Rules, players: int | None) -> str:
    decks = partial(decks_in_words, rules)
    if players:
        needed = (
            f"{decks(deck_count(rules, players))} for {spelled(players)} player{'s' if players > 1 else ''}"
        )
    else:
        steps = groupby(range(2, MOST_SEATS + 1), lambda size: deck_count(rules, size))
        *smaller, (most, _) = [(count, max(sizes)) for count, sizes in steps]
        limits = [f"{decks(count)} for up to {spelled(size)} players" for count, size in smaller]
        needed = listed([*limits, decks(most) + (" for more" if limits else "")], "or")
    return needed


def _bonuses(rules: Rules, decks: int) -> list[Point]:
    if not (points := _points(rules, "bonuses", decks)):
        return []
    *groups, counting = points
    return [*groups, Point(f"{counting.text} {SCORING['bonuses'][1]}")]


def _calls(rules: Rules) -> list[Point]:
    points = [Point(call.said.sentence) for call in rules.calls]
    return [*points, Point(SCORING["calls"][1])] if points else []


def _after_a_hole(rules: Rules) -> list[Point]:
    points = _points(rules, "hole")
    return [Point(f"{'In this order: ' if len(points) > 2 else ''}{_text(points)}")] if points else []


def _points(rules: Rules, section: str, decks: int | None = None) -> list[Point]:
    """With `decks`, each has an example that could be dealt from so many."""
    points = []
    for rule in rules.in_force(section):
        if not (sentence := rule.said(rules[rule.key]).sentence):
            continue
        if decks and not rules.wild and (needed := decks_to_earn(rule, rules)) > decks:
            sentence += f" It takes {spelled(needed)} decks."
        points.append(Point(sentence, example(rule, rules, decks) if decks else None))
    return points


def _text(points: list[Point]) -> str:
    return " ".join(point.text for point in points)
