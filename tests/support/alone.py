"""The static site's club, run in Node."""

from scorekeeper.golf import rulebook
from tests.support.node import run_js

_BEFORE = """
const { Site, randomPlay, refusalOf } = await load("../../tests/phones/js/alone.js");
const { keepSet, keptSets } = await load("ledger/sets.ts");
const phone = (...stored) => new Site(data.book, ...stored);
let seed = data.seed ?? 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
"""


def on_site(source, **data):
    """`phone()` is a phone with the site on it. tests/phones/js/alone.js says what it can do."""
    return run_js(_BEFORE + source, {"book": rulebook.planning() | rulebook.wording(), **data})


def club_totals(client):
    """As a phone's `totals`, oldest first."""
    games = reversed(client.get("/api/v1/games").json["games"])
    return [{seat["name"]: seat["total"] for seat in game["seats"]} for game in games]
