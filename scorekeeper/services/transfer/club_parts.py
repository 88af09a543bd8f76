"""What an import adds beside games. Each addition is noted on the import, so that it can be taken back.

Use these inside `writing()`, with the club locked. Nothing that the club already has is replaced.
"""

from collections.abc import Iterable

from scorekeeper.exchange.reading import Reading
from scorekeeper.golf.game.records import ClubRecord, NightRecord, RuleSetRecord
from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER
from scorekeeper.golf.language import ENGLISH, speaking
from scorekeeper.golf.names import name_key
from scorekeeper.golf.rules.titles import UNNAMED, from_english, in_english
from scorekeeper.services.clubs import merges, players
from scorekeeper.services.clubs.clubs import DEFAULT_NAME
from scorekeeper.services.errors import found
from scorekeeper.storage import clubs, imports, rule_sets
from scorekeeper.storage import nights as stored_nights
from scorekeeper.storage import players as stored_players
from scorekeeper.storage.db.session import add, remove
from scorekeeper.storage.models import Night, RuleSet
from scorekeeper.storage.models.columns import digest, now
from scorekeeper.storage.models.imports import Import

_BLANK_NIGHT = {"title": "", "place": "", "note": "", "order": DEFAULT_ORDER}


def add_players(job: Import, names: Iterable[str]) -> None:
    """New ones start as retired, so that nobody is offered them before the import is through."""
    roster, undone = stored_players.of_club(job.club_id), left_by_undone(job.club_id)
    known = {each.id for each in roster if not (each.retired and each.id in undone)} | {
        *job.made.get("players", ())
    }
    for player in players.find_or_add(job.club_id, dict.fromkeys(names)):
        if player.id not in known:
            known.add(player.id)
            player.retired = True
            _note(job, "players", [player.id])


def left_by_undone(club_id: str) -> set[str]:
    """The ids of players who came with an import that was undone."""
    return {each for job in imports.of_club(club_id, "undone") for each in job.made.get("players", ())}


def remembered_names(club_id: str) -> dict[str, str]:
    """Who each merged name, and each name in earlier files, is now. It only reads."""
    ids = {key: who for job in imports.of_club(club_id, "done") for key, who in job.made.get("names", ())}
    roster = {player.id: player for player in stored_players.of_club(club_id)}
    taken = {player.name_key for player in roster.values() if not player.retired}
    meant = (
        (key, roster.get(who) or players.resolve(club_id, who))
        for key, who in ids.items()
        if key not in taken
    )
    merged = {name_key(name): player.name for name, player in players.merged_names(club_id).items()}
    return {key: player.name for key, player in meant if player} | merged


def publish(job: Import, reading: Reading, names: dict[str, str]) -> None:
    if source := reading.club:
        add_players(job, (player.name for player in source.players))
        _adopt_name(job, source)
        add_rule_sets(job, source.rule_sets)
    _add_nights(job, source.nights if source else reading.nights.values())
    described = {name_key(each.name): each for each in source.players} if source else {}
    roster, made = stored_players.of_club(job.club_id), set(job.made.get("players", ()))
    ids = {player.name_key: player.id for player in roster}
    meant = ((key, ids.get(name_key(names.get(key, key)))) for key in reading.names if job.added)
    _note(job, "names", [[key, who] for key, who in meant if who])
    for player in (each for each in roster if each.id in made):
        given = described.get(player.name_key)
        player.retired = bool(given and given.retired)
        player.chosen_badge = given.badge if given else ""
        if given and len(made) == len(roster):  # otherwise it could be a colour that someone here wears
            player.colour = given.colour
        if given and given.merged:
            merges.remember(job.club_id, dict.fromkeys(given.merged, player))


@speaking(ENGLISH)  # as when its name was adopted
def withdraw(job: Import) -> None:
    """Its players still have seats in the bin, so they are only retired."""
    imports.retire_idle(job.made.get("players", []))
    for each in rule_sets.of_club(job.club_id):
        if each.id in job.made.get("rule_sets", ()):
            each.deleted_at, each.is_default = now(), False
    unedited, filled = set(job.made.get("nights", ())), set(job.made.get("night_texts", ()))
    for night in stored_nights.of_club(job.club_id):
        if _mark(night) in unedited:
            remove(night)
        for part, blank in _BLANK_NIGHT.items():
            if digest(night.played_on, part, getattr(night, part)) in filled:
                setattr(night, part, blank)
    club = found(clubs.get(job.club_id), "club")
    for before, after, simulated in job.made.get("club", ()):
        club.name, club.simulated = before if club.name == after else club.name, simulated
    if club.night_order in job.made.get("night_order", ()):
        club.night_order = DEFAULT_ORDER


def _note(job: Import, kind: str, things: list[object]) -> None:
    if things:
        job.made = job.made | {kind: [*job.made.get(kind, ()), *things]}


@speaking(ENGLISH)  # a club that nobody has named goes by its reader's language
def _adopt_name(job: Import, source: ClubRecord) -> None:
    """A club with no games yet becomes the archive's."""
    club = found(clubs.get(job.club_id), "club")
    name = source.name if club.name == DEFAULT_NAME else club.name
    if (name, source.simulated) != (club.name, club.simulated) and not clubs.game_count(club.id):
        _note(job, "club", [[club.name, name, club.simulated]])
        club.name, club.simulated = name, source.simulated
    if club.night_order == DEFAULT_ORDER != source.night_order and not clubs.game_count(club.id):
        _note(job, "night_order", [source.night_order])
        club.night_order = source.night_order


def add_rule_sets(job: Import, given: Iterable[RuleSetRecord]) -> None:
    own = rule_sets.of_club(job.club_id)
    held, has_default = (
        {name_key(in_english(each.name)): each.rules for each in own},
        any(each.is_default for each in own),
    )
    for each in given:
        rules = each.rules.as_dict()
        names = (each.name, *(f"{each.name[:34]} ({number})" for number in range(2, len(held) + 3)))
        name = next(name for name in names if held.get(name_key(name), rules) == rules)
        if name_key(name) not in held:
            stored = from_english(name) if from_english(name).startswith(UNNAMED) else name
            made = RuleSet(
                club_id=job.club_id, name=stored, rules=rules, is_default=each.is_default and not has_default
            )
            add(made)
            held[name_key(name)], has_default = rules, has_default or made.is_default
            _note(job, "rule_sets", [made.id])


def _add_nights(job: Import, given: Iterable[NightRecord]) -> None:
    """A night that the club has played keeps its order, and so its winner."""
    played = stored_nights.days_played(job.club_id)  # the import's own games are still unseen
    lacking = {
        night.played_on: night._replace(order=DEFAULT_ORDER) if night.played_on in played else night
        for night in given
    }
    filled: list[object] = []
    for held in stored_nights.of_club(job.club_id):
        night = lacking.pop(held.played_on, None)
        for part, blank in _BLANK_NIGHT.items() if night else ():
            if (text := getattr(night, part)) != blank == getattr(held, part):
                setattr(held, part, text)
                filled.append(digest(held.played_on, part, text))
    nights = [Night(club_id=job.club_id, **night._asdict()) for night in lacking.values()]
    add(*nights)
    _note(job, "nights", [_mark(night) for night in nights])
    _note(job, "night_texts", filled)


def _mark(night: Night) -> str:
    """Released imports marked nights that had no order."""
    order = [] if night.order == DEFAULT_ORDER else [night.order]
    return digest(night.played_on, night.title, night.place, night.note, *order)
