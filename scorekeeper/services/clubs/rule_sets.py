"""A club's named rule sets. A game holds its own copy of its rules, so nothing here touches one."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from scorekeeper.golf import Rules
from scorekeeper.golf.names import LONGEST_NAME, clean_name, name_key
from scorekeeper.golf.rules.titles import UNNAMED, rules_title
from scorekeeper.golf.words import t
from scorekeeper.services.changes import log
from scorekeeper.services.errors import Refused, found
from scorekeeper.storage import clubs, rule_sets
from scorekeeper.storage.db.session import add, writing
from scorekeeper.storage.models import RuleSet
from scorekeeper.storage.models.columns import now

MOST_SETS = 100


def get(club_id: str, set_id: str) -> RuleSet:
    rule_set = rule_sets.get(club_id, set_id)
    return found(rule_set if rule_set and not rule_set.deleted_at else None, "rule set")


@writing()
def create(club_id: str, name: str, rules: Rules, author: str) -> RuleSet:
    """A blank name is made up. Saving the same thing twice makes one set. A club's first is its default."""
    held = _locked(club_id)
    name = name_or_blank(name)
    for each in held:
        if each.rules == rules.as_dict() and name_key(name) in ("", name_key(each.name)):
            return each
    return _add(club_id, _unused(name, held) if name else numbered(UNNAMED, held), rules, held, author)


@writing()
def keep(club_id: str, set_id: str | None, name: str, rules: Rules, author: str) -> RuleSet:
    """From a phone that was away: a taken name gets a number, and a deleted set is made anew."""
    held, name = _locked(club_id), name_or_blank(name)
    if edited := next((each for each in held if each.id == set_id), None):
        others = [each for each in held if each is not edited]
        return update(club_id, edited.id, numbered(name or edited.name, others), author, rules)
    # Sent before, it may have been given a number.
    names = {name_key(option) for option in islice(_with_numbers(name), MOST_SETS)}
    for each in held:
        if each.rules == rules.as_dict() and name_key(each.name) in names:
            return each
    return create(club_id, name and numbered(name, held), rules, author)


def name_or_blank(name: str) -> str:
    return clean_name(name) if name.strip() else ""


@writing()
def copy(club_id: str, set_id: str, author: str) -> RuleSet:
    held, original = _locked(club_id), get(club_id, set_id)
    return _add(club_id, numbered(original.name, held), Rules.parse(original.rules), held, author)


@writing()
def update(club_id: str, set_id: str, name: str, author: str, rules: Rules | None = None) -> RuleSet:
    others, rule_set = [each for each in _locked(club_id) if each.id != set_id], get(club_id, set_id)
    name = rule_set.name if name == rules_title(rule_set.name) else _unused(clean_name(name), others)
    log.record(club_id, "rule_set_name", rule_set.name, name, author, id=set_id)
    rule_set.name = name
    if rules is not None:
        log.record(club_id, "rule_set_rules", rule_set.rules, rules.as_dict(), author, id=set_id, name=name)
        rule_set.rules = rules.as_dict()
    return rule_set


@writing()
def set_default(club_id: str, set_id: str, chosen: bool, author: str) -> RuleSet:
    held, rule_set = _locked(club_id), get(club_id, set_id)
    before = default_id(held)
    for each in held if chosen else ():
        each.is_default = False
    rule_set.is_default = chosen
    log.record(club_id, "default_rules", before, default_id(held), author, name=rule_set.name)
    return rule_set


def default_id(held: Sequence[RuleSet]) -> str | None:
    return next((each.id for each in held if each.is_default), None)


@writing()
def delete(club_id: str, set_id: str, author: str) -> RuleSet:
    clubs.lock(club_id)
    rule_set = found(rule_sets.get(club_id, set_id), "rule set")
    if not rule_set.deleted_at:
        rule_set.deleted_at = now()
        log.record(club_id, "rule_set_kept", True, False, author, id=set_id, name=rule_set.name)
    return rule_set


@writing()
def restore(club_id: str, set_id: str, author: str) -> RuleSet:
    """It gives way to any set that has since taken its name, or become the default."""
    held, rule_set = _locked(club_id), found(rule_sets.get(club_id, set_id), "rule set")
    if rule_set.deleted_at:
        rule_set.name = numbered(rule_set.name, held)
        rule_set.is_default = rule_set.is_default and not any(each.is_default for each in held)
        rule_set.deleted_at = None
        log.record(club_id, "rule_set_kept", False, True, author, id=set_id, name=rule_set.name)
    return rule_set


def _locked(club_id: str) -> Sequence[RuleSet]:
    found(clubs.lock(club_id), "club")
    return rule_sets.of_club(club_id)


def _add(club_id: str, name: str, rules: Rules, held: Sequence[RuleSet], author: str) -> RuleSet:
    if len(held) >= MOST_SETS:
        raise Refused(t("A club can keep {most} rule sets. Delete one first.", most=MOST_SETS))
    rule_set = RuleSet(club_id=club_id, name=name, rules=rules.as_dict(), is_default=not held)
    add(rule_set)
    log.record(club_id, "rule_set_kept", False, True, author, id=rule_set.id, name=name, new=True)
    return rule_set


def _unused(name: str, held: Sequence[RuleSet]) -> str:
    if numbered(name, held) != name:
        raise Refused(t("You already have rules called {name}. Choose another name.", name=rules_title(name)))
    return name


def numbered(name: str, held: Sequence[RuleSet]) -> str:
    """`name`, with a number after it if it is taken."""
    taken = {name_key(rules_title(each.name)) for each in held}
    return next(option for option in _with_numbers(name) if name_key(rules_title(option)) not in taken)


def _with_numbers(name: str) -> Iterator[str]:
    return (f"{name[: LONGEST_NAME - 4].rstrip()} {nth}" if nth > 1 else name for nth in count(1))
