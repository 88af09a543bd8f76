"""A club's games as files to take away, which are the same in every language."""

import io
import re
from collections.abc import Iterable, Iterator
from datetime import date, tzinfo
from typing import NamedTuple

from scorekeeper.exchange.archive import writer as archive
from scorekeeper.exchange.bgstats import writer as bgstats
from scorekeeper.exchange.sheets import delimited, workbook
from scorekeeper.exchange.sheets.writer import rows
from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import ClubRecord, GameRecord, NightRecord, PlayerRecord, RuleSetRecord
from scorekeeper.golf.history.leaderboard import DEFAULT_ORDER
from scorekeeper.golf.language import ENGLISH, speaking
from scorekeeper.golf.rules.titles import in_english
from scorekeeper.golf.words import full_day, t
from scorekeeper.services import heavy
from scorekeeper.services.clubs.players import merged_names
from scorekeeper.services.errors import Missing, Refused, found
from scorekeeper.storage import clubs, games, nights, records, rule_sets
from scorekeeper.storage import players as stored_players

FORMATS = {
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "bgsplay": "application/octet-stream",
}


class File(NamedTuple):
    name: str
    mimetype: str
    content: bytes
    games: int


def export_file(
    club_id: str, kind: str, game_id: str | None = None, night: date | None = None, zone: tzinfo | None = None
) -> File:
    """One game, one night or everything. It is read in one transaction, so it is of one moment."""
    club = _club(club_id)
    if kind == "json" and (game_id or night):
        raise Refused("An archive holds a whole club. For one game or night, choose xlsx, csv or bgsplay.")
    ids = records.ids(club_id, night, with_deleted=kind == "json")
    if game_id:
        ids = [found(game_id if game_id in ids else None, "game")]
        night = found(games.get(game_id), "game").played_on
    if night and not ids:
        raise Missing(t("No games were played on {date}.", date=full_day(night)))
    with heavy.turn(len(ids)), speaking(ENGLISH):
        content = _joined(_written(kind, club, records.load(ids), zone))
    title = "-".join(re.findall(r"\w+", f"golf {night or club.name}".lower()))
    return File(f"{title}.{kind}", FORMATS[kind], content, len(ids))


def count_on(club_id: str, night: date) -> int:
    return len(records.ids(club_id, night))


def _written(
    kind: str, club: ClubRecord, played: Iterator[GameRecord], zone: tzinfo | None
) -> Iterable[bytes]:
    if kind == "json":
        return archive.write(club, played)
    if kind == "bgsplay":
        return bgstats.write(club, played, zone)
    return (workbook if kind == "xlsx" else delimited).write(rows(played))


def _joined(chunks: Iterable[bytes]) -> bytes:
    """In memory, since a full disk is just when an export is wanted."""
    content = io.BytesIO()
    content.writelines(chunks)
    return content.getvalue()


@speaking(ENGLISH)
def _club(club_id: str) -> ClubRecord:
    club = found(clubs.get(club_id), "club")
    merged = sorted(merged_names(club_id).items())
    players = (
        PlayerRecord(
            each.name,
            each.colour,
            each.retired,
            each.chosen_badge,
            tuple(name for name, into in merged if into is each),
        )
        for each in stored_players.of_club(club_id)
    )
    sets = (
        RuleSetRecord(in_english(each.name), Rules.parse(each.rules), each.is_default)
        for each in rule_sets.of_club(club_id)
    )
    return ClubRecord(
        club.name,
        club.simulated,
        tuple(sorted(players)),
        tuple(sorted(sets, key=lambda each: each.name)),
        tuple(
            NightRecord(each.played_on, each.title, each.place, each.note, each.order)
            for each in nights.of_club(club_id)
            if each.title or each.place or each.note or each.order != DEFAULT_ORDER
        ),
        club.night_order,
    )
