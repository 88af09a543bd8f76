"""Changes to the club itself, its players and its house rules, and those that take in many games."""

from scorekeeper.golf import Rules
from scorekeeper.golf.words import plural
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import rule_differences
from scorekeeper.services.clubs import clubs, merges, players, rule_sets
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.history import badges
from scorekeeper.services.transfer import imports
from scorekeeper.storage import rule_sets as stored_sets
from scorekeeper.storage.models import Player, RuleSet


def _player(it: Made) -> Player:
    player = players.resolve(it.club_id, it.about["id"])
    if player is None:
        raise Refused("That player is in no game any more. Undo the change that took them out first.")
    if player.id != it.about["id"]:
        raise Refused(f"That player has been merged into {player.name}. Undo the merge first.")
    return player


def _merged(it: Made) -> str:
    if it.after:
        return f"{it.about['name']} was merged into {it.about['into']}"
    return f"{it.about['name']} was separated from {it.about['into']} again"


def _undo_merged(it: Made, author: str) -> None:
    if it.after:
        merges.undo(it.club_id, it.about["id"], author)
    else:
        merges.merge(it.club_id, it.about["id"], it.before, author)


def _rule_set(it: Made) -> RuleSet:
    rule_set = found(stored_sets.get(it.club_id, it.about["id"]), "rule set")
    if rule_set.deleted_at:
        raise Refused(f"The rules called {rule_set.name} have been deleted. Undo that first.")
    return rule_set


def _kept(it: Made) -> str:
    if it.about.get("new"):
        return f"New house rules were saved as {it.about['name']}"
    if it.after:
        return f"The rules called {it.about['name']} were brought back"
    return f"The rules called {it.about['name']} were deleted"


def _edited(it: Made) -> str:
    differences = rule_differences(Rules.parse(it.before), Rules.parse(it.after))
    return f"The rules called {it.about['name']} were changed. {differences}"


def _default(it: Made) -> str:
    if it.after:
        return f"New games now start with the rules called {it.about['name']}"
    return "New games now start with the last game’s rules"


def _undo_default(it: Made, author: str) -> None:
    if it.before and not any(each.id == it.before for each in stored_sets.of_club(it.club_id)):
        raise Refused("The rules that games started with before have been deleted. Undo that first.")
    rule_sets.set_default(it.club_id, it.before or it.after, bool(it.before), author)


KINDS = {
    "club_name": Kind(
        lambda it: f"The club was renamed from {it.before} to {it.after}",
        lambda it, by: clubs.rename(it.club_id, it.before, by),
        now=lambda it: clubs.get(it.club_id).name,
    ),
    "player_name": Kind(
        lambda it: f"{it.before} was renamed {it.after} in every game",
        lambda it, by: players.rename(it.club_id, it.about["id"], it.before, by),
        now=lambda it: _player(it).name,
    ),
    "player_retired": Kind(
        lambda it: f"{it.about['name']} retired" if it.after else f"{it.about['name']} is playing again",
        lambda it, by: players.set_retired(it.club_id, it.about["id"], it.before, by),
        now=lambda it: _player(it).retired,
    ),
    "player_badge": Kind(
        lambda it: f"{it.about['name']}’s colour or badge was changed",
        lambda it, by: badges.choose(it.club_id, it.about["id"], it.before[0], it.before[1], by),
        now=lambda it: [_player(it).colour, _player(it).chosen_badge],
        was=lambda it: it.before[1] if it.before[1] != it.after[1] else None,
    ),
    "player_merged": Kind(_merged, _undo_merged, now=lambda it: merges.target(it.club_id, it.about["id"])),
    "rule_set_kept": Kind(
        _kept,
        lambda it, by: (rule_sets.delete if it.after else rule_sets.restore)(it.club_id, it.about["id"], by),
        now=lambda it: any(each.id == it.about["id"] for each in stored_sets.of_club(it.club_id)),
    ),
    "rule_set_name": Kind(
        lambda it: f"The rules called {it.before} were renamed {it.after}",
        lambda it, by: rule_sets.update(it.club_id, it.about["id"], it.before, by),
        now=lambda it: _rule_set(it).name,
    ),
    "rule_set_rules": Kind(
        _edited,
        lambda it, by: rule_sets.update(
            it.club_id, it.about["id"], _rule_set(it).name, by, Rules.parse(it.before)
        ),
        now=lambda it: _rule_set(it).rules,
    ),
    "default_rules": Kind(
        _default, _undo_default, now=lambda it: rule_sets.default_id(stored_sets.of_club(it.club_id))
    ),
    "imported": Kind(
        lambda it: f"{it.about['name']} was imported, with {plural(it.after, 'new game')}",
        lambda it, by: imports.undo(it.club_id, it.about["id"], by),
        heavy=True,
    ),
    "import_undone": Kind(
        lambda it: f"The import of {it.about['name']} was undone, and {plural(it.before, 'game')} binned",
        "Import the file again to get them back.",
    ),
    "brought": Kind(
        lambda it: f"{it.about['name']} became part of this club, with {plural(it.after, 'game')}",
        "That club has ended, so its games can only be binned.",
    ),
    "bin_emptied": Kind(
        lambda it: f"The bin was emptied of {plural(it.before, 'game')}", "Erased games cannot come back."
    ),
}
