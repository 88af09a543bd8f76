"""Reads BG Stats play files and backups."""

import re
import uuid
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, time
from typing import Any, NamedTuple

from scorekeeper.exchange import fields, people
from scorekeeper.exchange.json_stream import members
from scorekeeper.exchange.reading import MOST_GAMES, Choices, Reading, Title, Unreadable, too_big
from scorekeeper.exchange.written import rules_for_points
from scorekeeper.golf import GolfError
from scorekeeper.golf.game.facts import MOST_SEATS, Entry
from scorekeeper.golf.game.records import EntryRecord, GameRecord, SeatRecord, night_of
from scorekeeper.golf.words import figure, listed, quoted, t, tn

_NAMESPACE = uuid.UUID("5c0e6b1e-7f0a-4c39-9d52-60a1f3c8b7d4")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_GOLF = re.compile(r"(\w+[- ]card )?golf( card game| \(.*\))?|play nine.*|hara[- ]?kiri", re.IGNORECASE)
_TERM = re.compile(r"(\+-|[+-]?)([0-9]{1,4})(?:[.,]0+)?")


class _Score(NamedTuple):
    player: str
    written: str
    winner: bool
    order: int


class _Play(NamedTuple):
    uid: str
    title: str
    when: str
    rounds: int
    ignored: bool
    scores: list[_Score]


def play_id(uid: str) -> str:
    """The same for a game however often it is exported, so neither app takes it twice."""
    return uid if _UUID.fullmatch(uid) else str(uuid.uuid5(_NAMESPACE, uid))


def read(text: bytes, choices: Choices) -> Reading:
    reading = Reading("bgstats")
    names, plays = _contents(text)
    counts = Counter(names["games"].get(play.title, "Unnamed game") for play in plays)
    wanted = choices.titles
    if wanted is None:
        wanted = tuple(filter(_GOLF.fullmatch, counts))
        if wanted and len(counts) > len(wanted):
            reading.warnings.add(
                "",
                tn(
                    "Only the plays of {titles} are taken, leaving out {count} other game.",
                    "Only the plays of {titles} are taken, leaving out {count} other games.",
                    len(counts) - len(wanted),
                    titles=listed(wanted),
                ),
            )
    keys = {title.casefold() for title in wanted}
    titles = (Title(name, count, name.casefold() in keys) for name, count in counts.most_common())
    reading.titles = sorted(titles, key=lambda title: (not title.chosen, "golf" not in title.name.lower()))
    for number, play in enumerate(plays, 1):
        if names["games"].get(play.title, "Unnamed game").casefold() in keys:
            where = t(
                "Play {number} ({date})",
                number=figure(number),
                date=fields.text(play.when[:10], 10, "playDate"),
            )
            try:
                game = _game(play, names["players"], where, reading, choices)
            except GolfError as error:
                reading.warnings.add(where, f"{error} {t('The play was left out.')}")
            else:
                reading.add(game)
    return reading


def _contents(text: bytes) -> tuple[dict[str, dict[str, str]], list[_Play]]:
    names: dict[str, dict[str, str]] = {"players": {}, "games": {}}
    plays: dict[str, _Play] = {}
    try:
        for part, value in members(text):
            for item in fields.items(value, part) if part in (*names, "plays") else ():
                given = fields.typed(item, dict, part)
                if part in names:
                    name = fields.text(str(given.get("name") or "")[:200], 200, "name")
                    names[part][str(given.get("id"))] = name.strip()
                else:
                    play = _play(given)
                    plays[play.uid] = play
                if len(plays) > 5 * MOST_GAMES:
                    raise too_big(
                        t("The limit for `{key}` is {most}.", key=part, most=figure(5 * MOST_GAMES))
                    )
    except Unreadable:
        raise
    except GolfError as error:
        raise Unreadable(f"{t('That BG Stats file is damaged.')} {error}") from None
    if not plays:
        raise Unreadable(t("That BG Stats file has no plays in it."))
    return names, list(plays.values())


def _play(given: dict[str, Any]) -> _Play:
    scores = []
    for each in fields.typed(given.get("playerScores") or [], list, "playerScores")[: MOST_SEATS + 1]:
        score, order = fields.typed(each, dict, "playerScores").get("score"), each.get("seatOrder")
        written = "" if score is None else str(score)[:400].strip()
        player = str(each.get("playerRefId"))
        scores.append(_Score(player, written, bool(each.get("winner")), order if type(order) is int else 0))
    return _Play(
        play_id(ascii(given.get("uuid") or given).strip("'").lower()),
        str(given.get("gameRefId")),
        str(given.get("playDate"))[:40],
        given["rounds"] if type(given.get("rounds")) is int else 0,
        bool(given.get("ignored")),
        sorted(scores, key=lambda score: score.order),
    )


def _game(play: _Play, players: dict[str, str], where: str, reading: Reading, choices: Choices) -> GameRecord:
    when = fields.moment(play.when[:19], "playDate")
    if not 1971 <= when.year < 2200:
        when = when.replace(hour=0, minute=0, second=0)  # not every system has a zone for such years
    scores = [score for score in play.scores if score.written]
    if not scores:
        raise GolfError(t("It has no scores."))
    terms = [_terms(score.written) for score in scores]
    holes = len(terms[0])
    # A sum is taken as holes only where it plainly is: "40+35" could as well be two nines.
    by_hole = holes in (play.rounds, 9, 18) and 1 < holes <= 36 and all(len(each) == holes for each in terms)
    entries = tuple(
        EntryRecord.of(hole, seat, Entry.read(None, points, choices.rules))
        for seat, each in enumerate(terms, 1)
        for hole, points in enumerate(each if by_hole else [sum(each)], 1)
    )
    written = _told_apart(players.get(score.player) or "Anonymous" for score in scores)
    names = [people.identify(name, reading, choices) or name for name in written]
    people.check_table(names)
    if blank := [players.get(score.player) or "Anonymous" for score in play.scores if not score.written]:
        reading.warnings.add(
            where, t("No score for {names}, so the game is kept without them.", names=listed(blank))
        )
    for name, score, each in zip(names, scores, terms, strict=True):
        if score.winner and sum(each) > min(map(sum, terms)):
            reading.warnings.add(
                where, t("{name} is marked as the winner, but here the lowest total wins.", name=name)
            )
    return GameRecord(
        play.uid,
        when.date() if when.time() == time() else night_of(when),
        rules_for_points(choices.rules, holes if by_hole else choices.rules.holes),
        tuple(map(SeatRecord, names)),
        entries,
        choices.rules_name,
        ended="abandoned" if play.ignored else None,
        totals_only=not by_hole,
        started_at=None if when.time() == time() else _in_utc(when, choices),
    )


def _in_utc(local: datetime, choices: Choices) -> datetime:
    return local.replace(tzinfo=choices.zone).astimezone(UTC).replace(tzinfo=None)


def _terms(written: str) -> list[int]:
    text = written.replace("−", "-").replace(" ", "").rstrip("+")
    terms = list(_TERM.finditer(text))
    if not terms or "".join(term[0] for term in terms) != text or not all(term[1] for term in terms[1:]):
        raise GolfError(t("The score {text} is not a whole number or a sum of them.", text=quoted(written)))
    return [-int(term[2]) if "-" in term[1] else int(term[2]) for term in terms]


def _told_apart(names: Iterable[str]) -> list[str]:
    """BG Stats seats its one anonymous player as often as needed."""
    seen: Counter[str] = Counter()
    told = []
    for name in names:
        seen[key := people.key_of(name)] += 1
        told.append(name[:40] if seen[key] == 1 else f"{name[:37]} {seen[key]}")
    return told
