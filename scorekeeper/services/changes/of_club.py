"""Changes to the club itself, its players and its house rules, and those that take in many games."""

from scorekeeper.golf import Rules
from scorekeeper.golf.rules.titles import rules_title
from scorekeeper.golf.words import marked, t, tn
from scorekeeper.services.changes.kind import Kind, Made
from scorekeeper.services.changes.of_games import rule_differences
from scorekeeper.services.clubs import clubs, merges, players, rule_sets
from scorekeeper.services.errors import Refused, found
from scorekeeper.services.history import badges
from scorekeeper.services.transfer import imports
from scorekeeper.storage import rule_sets as stored_sets
from scorekeeper.storage.models import Player, RuleSet
from scorekeeper.storage.models.clubs import club_name


def _player(it: Made) -> Player:
    player = players.resolve(it.club_id, it.about["id"])
    if player is None:
        raise Refused(t("That player is in no game any more. Undo the change that took them out first."))
    if player.id != it.about["id"]:
        raise Refused(t("That player has been merged into {name}. Undo the merge first.", name=player.name))
    return player


def _retired(it: Made) -> str:
    name = it.about["name"]
    return t("{name} retired", name=name) if it.after else t("{name} is playing again", name=name)


def _merged(it: Made) -> str:
    if it.after:
        return t("{name} was merged into {other}", name=it.about["name"], other=it.about["into"])
    return t("{name} was separated from {other} again", name=it.about["name"], other=it.about["into"])


def _undo_merged(it: Made, author: str) -> None:
    if it.after:
        merges.undo(it.club_id, it.about["id"], author)
    else:
        merges.merge(it.club_id, it.about["id"], it.before, author)


def _rule_set(it: Made) -> RuleSet:
    rule_set = found(stored_sets.get(it.club_id, it.about["id"]), "rule set")
    if rule_set.deleted_at:
        raise Refused(
            t("The rules called {name} have been deleted. Undo that first.", name=rules_title(rule_set.name))
        )
    return rule_set


def _kept(it: Made) -> str:
    if it.about.get("new"):
        return t("New house rules were saved as {name}", name=rules_title(it.about["name"]))
    if it.after:
        return t("The rules called {name} were brought back", name=rules_title(it.about["name"]))
    return t("The rules called {name} were deleted", name=rules_title(it.about["name"]))


def _edited(it: Made) -> str:
    differences = rule_differences(Rules.parse(it.before), Rules.parse(it.after))
    changed = t("The rules called {name} were changed.", name=rules_title(it.about["name"]))
    return f"{changed} {differences}"


def _default(it: Made) -> str:
    if it.after:
        return t("New games now start with the rules called {name}", name=rules_title(it.about["name"]))
    return t("New games now start with the last game’s rules")


def _undo_default(it: Made, author: str) -> None:
    if it.before and not any(each.id == it.before for each in stored_sets.of_club(it.club_id)):
        raise Refused(t("The rules that games started with before have been deleted. Undo that first."))
    rule_sets.set_default(it.club_id, it.before or it.after, bool(it.before), author)


def _imported(it: Made) -> str:
    return tn(
        "{count} new game was imported from {file}",
        "{count} new games were imported from {file}",
        it.after,
        file=imports.title(it.about["name"]),
    )


def _import_undone(it: Made) -> str:
    return tn(
        "The import of {file} was undone, and {count} game binned",
        "The import of {file} was undone, and {count} games binned",
        it.before,
        file=imports.title(it.about["name"]),
    )


def _brought(it: Made) -> str:
    return tn(
        "{club} became part of this club, with {count} game",
        "{club} became part of this club, with {count} games",
        it.after,
        club=club_name(it.about["name"]),
    )


KINDS = {
    "club_name": Kind(
        lambda it: t(
            "The club was renamed from {old} to {new}", old=club_name(it.before), new=club_name(it.after)
        ),
        lambda it, by: clubs.set_given_name(it.club_id, it.before, by),
        now=lambda it: clubs.get(it.club_id).given_name,
    ),
    "player_name": Kind(
        lambda it: t("{old} was renamed {new} in every game", old=it.before, new=it.after),
        lambda it, by: players.rename(it.club_id, it.about["id"], it.before, by),
        now=lambda it: _player(it).name,
    ),
    "player_retired": Kind(
        _retired,
        lambda it, by: players.set_retired(it.club_id, it.about["id"], it.before, by),
        now=lambda it: _player(it).retired,
    ),
    "player_badge": Kind(
        lambda it: t("{name}’s colour or badge was changed", name=it.about["name"]),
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
        lambda it: t(
            "The rules called {old} were renamed {new}", old=rules_title(it.before), new=rules_title(it.after)
        ),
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
        _imported,
        lambda it, by: imports.undo(it.club_id, it.about["id"], by),
        heavy=True,
    ),
    "import_undone": Kind(
        _import_undone,
        marked("Import the file again to get them back."),
    ),
    "brought": Kind(
        _brought,
        marked("That club has ended, so its games can only be binned."),
    ),
    "bin_emptied": Kind(
        lambda it: tn(
            "The bin was emptied of {count} game", "The bin was emptied of {count} games", it.before
        ),
        marked("Erased games cannot come back."),
    ),
}
