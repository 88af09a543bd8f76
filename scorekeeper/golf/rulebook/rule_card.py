"""How to play and score under one set of rules, for someone who has never played."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from scorekeeper.golf.game.facts import MOST_SEATS
from scorekeeper.golf.layouts.cards import JOKER, ONE_EYED_JACKS, how_many
from scorekeeper.golf.layouts.decks import deck_count, decks_to_earn
from scorekeeper.golf.rulebook.examples import Example, example
from scorekeeper.golf.rules import DEFINITIONS, Rules
from scorekeeper.golf.words import listed, marked, t, tn

AIM = marked("Swap your cards for lower ones. Each deal is a hole and, as in golf, the lowest score wins.")
ABOUT_VALUES = marked("Add up your cards. Each scores the points shown under it.")
NOTE_HEADING = marked("At this table")
# By section: its heading, and what follows its rules.
SCORING = {
    "matching": (marked("Matching"), ""),
    "bonuses": (
        marked("Bonuses"),
        marked("A bonus never makes a score worse. Where two compete for a card, the lower counts."),
    ),
    "calls": (marked("Calls"), marked("Claim a call as your score goes in, once a hole at most.")),
    "hole": (marked("After each hole"), ""),
    "ending": (marked("Winning"), ""),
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
        t(AIM),
        playing(rules, _decks(rules, players)),
        {card: points for card, points in rules.card_values.items() if card not in hidden},
        _text([Point(t(ABOUT_VALUES)), *_points(rules, "values")]),
        {t(SCORING[section][0]): points for section, points in scoring.items() if points},
        str(rules["note"]),
    )


def playing(rules: Rules, decks: str) -> dict[str, str]:
    def say(key: str) -> str:
        return "" if DEFINITIONS[key].unmet(rules) else DEFINITIONS[key].said(rules[key]).sentence

    shape, knocking = rules.shape, rules["knock"] == "yes"
    jokers = t("Leave two jokers in each deck.") if JOKER in rules.card_values else t("Take the jokers out.")
    parts = {
        t("The deal"): (
            t("Shuffle {decks}.", decks=decks),
            jokers if rules["deck"] == "standard" else "",
            t(
                "Deal everyone {size} cards face down, in {rows} rows of {width}.",
                size=how_many(shape.size),
                rows=how_many(shape.height),
                width=how_many(shape.width),
            ),
            t("The rest are the stock. Turn its top card over to start the discard pile."),
        ),
        t("The opening"): (
            say("opening"),
            t("The player on the dealer’s left starts, and play goes clockwise."),
        ),
        t("Your turn"): (
            t("Draw the top card of the stock or of the discard pile."),
            t("Put it face down in place of one of your cards, and discard that one.")
            if knocking
            else t("Put it face up in place of one of your cards, and discard that one."),
            t("You may not look at a face-down card first."),
            t("A card from the discard pile must be used, but one from the stock may be discarded instead."),
            say("after_discard"),
            say("flip_as_turn"),
            t("Your cards stay face down, so remember them.") if knocking else "",
        ),
        t("Ending a hole"): (
            say("knock"),
            say("last_turn"),
            say("reveal_all"),
            t("Then all cards are turned up and scored, and the deal passes to the left."),
        ),
    }
    return {heading: " ".join(filter(None, sentences)) for heading, sentences in parts.items()}


def decks_in_words(rules: Rules, count: int) -> str:
    """What there is to shuffle."""
    if rules["deck"] == "play-nine":
        return tn("one Play Nine deck", "{count} Play Nine decks", count, count=how_many(count))
    return tn("one deck", "{count} decks", count, count=how_many(count))


def _decks(rules: Rules, players: int | None) -> str:
    decks = partial(decks_in_words, rules)
    if players:
        needed = decks(deck_count(rules, players))
        return tn(
            "{decks} for one player",
            "{decks} for {count} players",
            players,
            count=how_many(players),
            decks=needed,
        )
    steps = groupby(range(2, MOST_SEATS + 1), lambda size: deck_count(rules, size))
    *smaller, (most, _) = [(decks(count), max(sizes)) for count, sizes in steps]
    limits = [
        t("{decks} for up to {count} players", decks=needed, count=how_many(size)) for needed, size in smaller
    ]
    return listed([*limits, t("{decks} for more", decks=most)], "or") if limits else most


def _bonuses(rules: Rules, decks: int) -> list[Point]:
    if not (points := _points(rules, "bonuses", decks)):
        return []
    *groups, counting = points
    return [*groups, Point(f"{counting.text} {t(SCORING['bonuses'][1])}")]


def _calls(rules: Rules) -> list[Point]:
    points = [Point(call.said.sentence) for call in rules.calls]
    return [*points, Point(t(SCORING["calls"][1]))] if points else []


def _after_a_hole(rules: Rules) -> list[Point]:
    points = _points(rules, "hole")
    text = t("In this order: {sentences}", sentences=_text(points)) if len(points) > 2 else _text(points)
    return [Point(text)] if points else []


def _points(rules: Rules, section: str, decks: int | None = None) -> list[Point]:
    """With `decks`, each has an example that could be dealt from so many."""
    points = []
    for rule in rules.in_force(section):
        if not (sentence := rule.said(rules[rule.key]).sentence):
            continue
        if decks and not rules.wild and (needed := decks_to_earn(rule, rules)) > decks:
            sentence += " " + t("It takes {count} decks.", count=how_many(needed))
        points.append(Point(sentence, example(rule, rules, decks) if decks else None))
    return points


def _text(points: list[Point]) -> str:
    return " ".join(point.text for point in points)
