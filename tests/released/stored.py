"""The data that a release wrote. See data/README.md."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from scorekeeper.golf.rules.titles import in_english

DATA = Path(__file__).parent / "data"
TERM = r"(−?\d+|[AJQK][♥♠]?|Joker|[A-Za-z -]+ \(−?\d+\))"
NOT_FACTS = {"alembic_version", "attempts", "spreads"}
DERIVED = {
    "games": "status holes_played mid_hole kind table_size best_total best_hole worst_hole margin comeback",
    "seats": "total place holes hole_sum scores layouts paired loose",
}


def recorded(name):
    return json.loads((DATA / name).read_text(encoding="utf-8"))


def put_database(folder, revision="0003"):
    """Only what runs out with time is moved to now: cookies, uploads and table links."""
    folder.mkdir(exist_ok=True)
    file = folder / "scorekeeper.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((DATA / f"database-{revision}.sql").read_text(encoding="utf-8"))
        connection.executescript(
            "UPDATE devices SET seen_at = datetime('now') || '.000000';"
            "UPDATE games SET updated_at = datetime('now') || '.000000';"
            "UPDATE uploads SET created_at = datetime('now') || '.000000';"
        )
    return file


def facts(file):
    """Each table's rows, by primary key."""
    found = {}
    with closing(sqlite3.connect(file)) as connection:
        connection.row_factory = sqlite3.Row
        tables = {row[0] for row in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        for table in tables - NOT_FACTS:
            columns = connection.execute(f'PRAGMA table_info("{table}")').fetchall()
            kept = [each for each in columns if each["name"] not in DERIVED.get(table, "").split()]
            found[table] = {
                tuple(row[each["name"]] for each in columns if each["pk"]): {
                    each["name"]: value(row, each) for each in kept
                }
                for row in connection.execute(f'SELECT * FROM "{table}"')
            }
    return found


def value(row, column):
    held = row[column["name"]]
    if column["name"] in ("name", "rules_name"):  # which may now be a mark for the same words
        return in_english(held)
    return json.loads(held) if column["type"] == "JSON" and isinstance(held, str) else held


def lost(old, new, at=""):
    """Where `new` lacks or differs from `old`. A mapping may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        gone = [f"{at}/{key} is gone" for key in old if key not in new]
        return gone + [line for key in old if key in new for line in lost(old[key], new[key], f"{at}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return lost(dict(enumerate(old)), dict(enumerate(new)), at)
    if at.endswith("/why") and isinstance(new, str):
        # "2 + 9 = 7" is now "Two (−2) + 9 = 7", so the terms of a sum are left out.
        old, new = (re.sub(rf"(^|· ){TERM}( \+ {TERM})* =", r"\1=", text) for text in (old, new))
    return [] if old == new else [f"{at} was {old!r}, and is {new!r}"]


def without(mapping, *keys):
    return {key: value for key, value in mapping.items() if key not in keys}


def lost_from_archive(client):
    """Version 1 had no change for a swap, and the one swap in it gains one. Playoff entries gain a mark."""
    archive = client.get("/api/v1/archive").json
    swaps = [(game, each) for game in archive["games"] for each in game["changes"] if each["kind"] == "swap"]
    [(game, swap)] = swaps
    game["changes"].remove(swap)
    marked = [entry for game in archive["games"] for entry in game["entries"] if entry[6:]]
    assert marked and all(entry.pop() == {"playoff": True} for entry in marked)
    return lost(without(recorded("archive-1.json"), "version"), archive)
