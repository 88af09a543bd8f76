"""What a cell's text means."""

import re
import unicodedata
from functools import lru_cache

_ROLES = {
    "date": "date, dates, day, night, played, played on, date played, game date, when, timestamp, datum",
    "hole": "hole, holes, hand, deal, rd, rnd",
    "round": "round, rounds",
    "game": "game, games, match",
    "player": "player, players, name, names, player name, who",
    "score": "score, scores, points, pts, cards, layout",
    "total": (
        "total, totals, tot, sum, subtotal, subtotals, sub total, final, final score, final total, "
        "total score, total points, game total, grand total, running total, running, cumulative, so far, "
        "overall, out, in, front, back, front nine, back nine, first nine, second nine, half, halfway"
    ),
    "other": (
        "note, notes, comment, comments, remarks, winner, winners, won, wins, loser, dealer, dealt, place, "
        "rank, position, location, where, venue, host, par, average, avg, mean, best, worst, low, lowest, "
        "high, highest, minimum, maximum, diff, difference, margin, behind, time, year, month, week, season, "
        "duration, minutes, id, table, went out, who went out, first out, rules, status, result, "
        "count, number of players, joined, left"
    ),
    "uid": "game id",
}
_ROLE = {word: role for role, words in _ROLES.items() for word in words.split(", ")}
# A heading made only of these words counts or sums something up, as does one that ends in a measure.
_MEASURES = "wins losses ties average avg count rank streak handicap percent percentage pct median standing"
_COUNTING = (
    f"{_MEASURES} game games hole holes round rounds hand hands night nights player players played plays won "
    "lost number num no nr of per to date so far this year season score scores points pts winning losing "
    "best worst low lowest high highest top rate running cumulative lead gap spread attendance gp ytd"
)
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0*)?(?: ?(?:pts?|points?))?")
_EXPONENT = re.compile(r"[+-]?[0-9]([.,][0-9]+)?e[+-]?0?[0-9]")
_HOLE = re.compile(
    r"(?:(?:hole|round|hand|deal|rnd|rd|h|r)[ ._#-]*|#)([0-9]{1,2})[.:]?"
    r"|([0-9]{1,2})(?:st|nd|rd|th)(?: hole)?"
)
_CARDS = re.compile(r"(?:(?:joker|10|-5|[0-9atjqkx*])[cdhs♣♦♥♠♧♢♡♤]?\ufe0f?[\s,/|]*){4,20}+")
_DASHES = str.maketrans(dict.fromkeys("−\u2010\u2011\u2012\u2013\u2014", "-"))
_ABSENT = {"n/a", "na", "#n/a", "dnp", "absent", "away", "x", "none", "null", "."}


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text[:250]).translate(_DASHES).lower().split())


@lru_cache(maxsize=4096)
def role(text: str) -> str | None:
    """What a label stands for, unless it could be someone's name."""
    label = plain(text).replace("_", " ")
    if label in ("#", "no", "no.", "nr", "nr."):
        return "number"
    words = " ".join(re.findall(r"[^\W\d]+", re.sub(r"\(.*\)| (no|nr|number)\.?$", "", label)))
    if words.startswith(("total ", "subtotal ", "after ")) or words.endswith((" total", " subtotal")):
        return "total"
    found = _ROLE.get(words) or ("other" if _counts(words.split(), label) else None)
    if words == "after" or not re.search(r"\d", label):
        return "total" if words == "after" else found
    return found if found == "total" else None  # "Front 9" is a subtotal, but "Player 2" is a name


def _counts(words: list[str], label: str) -> bool:
    if not words:
        return False
    return label.endswith("%") or words[-1] in _MEASURES.split() or set(words) <= set(_COUNTING.split())


@lru_cache(maxsize=4096)
def number(text: str) -> int | None:
    written = re.sub(r"^\((.+)\)$|^(\d+)-$", r"-\1\2", plain(text).lstrip("'"))
    if _EXPONENT.fullmatch(written):
        written = str(round(float(written.replace(",", ".")), 9))
    found = _NUMBER.fullmatch(written)
    return int(found[1] + found[2]) if found else None


@lru_cache(maxsize=1024)
def named_hole(text: str) -> int | None:
    """From "H1" or "Round 1", but not from a bare number."""
    found = _HOLE.fullmatch(plain(text))
    return int(found[1] or found[2]) if found else None


def names_game(text: str) -> bool:
    return bool(re.fullmatch(r"(?:game|match|night|week|g)[ ._#-]*[0-9]{1,4}[.:]?", plain(text)))


def hole(text: str) -> int | None:
    return named_hole(text) or number(text)


@lru_cache(maxsize=1024)
def is_blank(text: str) -> bool:
    return not plain(text).strip("-: ") or plain(text) in _ABSENT


def is_score(text: str) -> bool:
    """Whether it looks like points or cards, right or wrong."""
    if len(text) < 4 or " / " not in text:
        if (points := number(text)) is not None:
            return abs(points) < 1000
        if re.fullmatch(r"[-−]?\d{1,3}[.,]\d{1,2}", text):
            return True
        if re.fullmatch(r"[\d/.-]+|[^\W\d]{1,5}", text):  # a date, or a short name such as Kat
            return False
    return bool(_CARDS.fullmatch(plain(text)))
