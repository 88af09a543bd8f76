"""What other rules would make of a game, before they are applied."""

from contextlib import suppress
from typing import NamedTuple

from scorekeeper.golf import Rules
from scorekeeper.golf.errors import RuleError
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules import DEFINITIONS
from scorekeeper.golf.rules.definition import Rule
from scorekeeper.golf.words import listed, t, tn
from scorekeeper.services.errors import Refused
from scorekeeper.services.games.scored import ScoredGame
from scorekeeper.services.games.settings import check_rules


class Preview(NamedTuple):
    changed: list[Rule]
    card: Scorecard
    notes: list[str]


def preview(scored: ScoredGame, rules: Rules) -> Preview:
    card = check_rules(scored, rules)
    notes = (
        _outcome(scored, card),
        _playoff(scored, card),
        _bare_points(scored, rules),
        _going_out(scored, rules),
        _plain_jacks(scored, rules),
        _black_kings(scored, rules),
    )
    return Preview(_changed(scored, rules), card, [note for note in notes if note])


def objection(scored: ScoredGame, rules: Rules) -> tuple[str, str] | None:
    """Why these rules are refused, with the key of the rule that is most to blame."""
    if rules == scored.rules or not (refusal := _refusal(scored, rules)):
        return None
    keys = [rule.key for rule in _changed(scored, rules)]
    for key in keys:
        with suppress(RuleError):  # another of the new rules depends on this one
            if _refusal(scored, rules.but({key: scored.rules[key]})) != refusal:
                return key, refusal
    return keys[0], refusal


def _changed(scored: ScoredGame, rules: Rules) -> list[Rule]:
    return [rule for key, rule in DEFINITIONS.items() if rules[key] != scored.rules[key]]


def _refusal(scored: ScoredGame, rules: Rules) -> str | None:
    try:
        check_rules(scored, rules)
    except Refused as error:
        return str(error)
    return None


def _outcome(scored: ScoredGame, card: Scorecard) -> str | None:
    if card.winners == scored.card.winners:
        return None
    if not card.winners:
        return t("The game would no longer be over.")
    names = listed(scored.seat(seat).name for seat in card.winners)
    result = tn("{names} would win.", "{names} would share the win.", len(card.winners), names=names)
    return result if scored.card.status == "finished" else t("The game would be over.") + " " + result


def _playoff(scored: ScoredGame, card: Scorecard) -> str | None:
    for hole in scored.card.holes:
        kept = card.hole(hole.number)
        if hole.playoff and hole.cells and not (kept and kept.playoff and kept.due == hole.due):
            return t("The playoff on hole {hole} would no longer count as it was played.", hole=hole.number)
    return None


def _bare_points(scored: ScoredGame, rules: Rules) -> str | None:
    if scored.game.totals_only:
        return t("This game has final totals only, and they stay as they are.")
    count = sum(entry.layout is None for entry in scored.facts.entries.values())
    if not count:
        return None
    note = tn(
        "{count} score was entered as bare points, without the cards. It stays as it is.",
        "{count} scores were entered as bare points, without the cards. They stay as they are.",
        count,
    )
    adjusted = any(rule.section == "hole" for rule in _changed(scored, rules))
    return note + " " + t("Hole rules apply on top.") if adjusted else note


def _plain_jacks(scored: ScoredGame, rules: Rules) -> str | None:
    if not (count := _without_suit(scored, rules, "one_eyed_jack", "J")):
        return None
    jacks = tn(
        "The jack already entered stays plain.", "The {count} jacks already entered stay plain.", count
    )
    return jacks + " " + t("To make one one-eyed, tap its score on the scorecard and enter the cards again.")


def _black_kings(scored: ScoredGame, rules: Rules) -> str | None:
    if not _without_suit(scored, rules, "red_king", "K"):
        return None
    return t(
        "Kings that were entered without a suit count as black. To make one red, tap its score on the "
        "scorecard and enter the cards again."
    )


def _without_suit(scored: ScoredGame, rules: Rules, key: str, card: str) -> int:
    """The keypad has no key for a one-eyed jack or a red king until its rule is on."""
    if scored.rules[key] != "none" or rules[key] == "none":
        return 0
    cells = (cell for hole in scored.card.holes for cell in hole.cells.values())
    return sum(cell.layout.cards.count(card) for cell in cells if cell.layout)


def _going_out(scored: ScoredGame, rules: Rules) -> str | None:
    unknown = [str(hole.number) for hole in scored.card.played if hole.went_out is None]
    if not (rules.asks_who_went_out and unknown) or scored.game.totals_only:
        return None
    return tn(
        "Nobody is marked as going out on hole {holes}. To mark someone, tap their score on the scorecard.",
        "Nobody is marked as going out on holes {holes}. To mark someone, tap their score on the scorecard.",
        len(unknown),
        holes=listed(unknown),
    )
