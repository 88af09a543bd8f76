"""What a cell's text means."""

import re
import unicodedata
from functools import lru_cache

from scorekeeper.exchange.sheets import spoken
from scorekeeper.exchange.sheets.table import NO_RESULT
from scorekeeper.golf.language import cached_by_language

_LABELS = {
    "date": "date, dates, day, night, played, played on, date played, game date, when, timestamp, datum",
    "hole": "hole, holes, hole id, hand, hand id, turn, deal, rd, rnd",
    "round": "round, rounds, round id",
    "game": "game, games, game id, match, match id",
    "player": "player, players, name, names, player name, who, golfer",
    "score": "score, scores, points, pts, strokes, hole score, round score, hole points, cards, layout",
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
        "count, joined, left, lost, plays, lead, gap, spread, attendance, rate"
    ),
}
_LABEL = {word: label for label, known in _LABELS.items() for word in known.split(", ")}
# Another language's words for a date, a hole or a game may be names too, as Data, Mano and Ronda are.
_SPOKEN_LABELS = {"player": "player", "score": "score", "total": "total"} | dict.fromkeys(
    ("other", "note", "place"), "other"
)
# A heading counts or sums something up if it ends in a measure, or is several words that are all known here.
_MEASURES = "wins losses ties average avg count rank streak handicap percent percentage pct median standing"
_JOINING = "number num no nr of per to this winning losing top nights hands"
_KNOWN = set(" ".join([*_LABEL, _JOINING]).split())
_NUMBER = re.compile(r"([+-]?) ?([0-9]{1,9})(?:[.,]0*)?(?: ?(?:pts?|points?))?")
_EXPONENT = re.compile(r"[+-]?[0-9]([.,][0-9]+)?e[+-]?0?[0-9]")
_HOLE = re.compile(
    r"(?:(?:hole|round|hand|deal|rnd|rd|h|r)[ ._#-]*|#)([0-9]{1,2})[.:]?"
    r"|([0-9]{1,2})(?:st|nd|rd|th)(?: hole)?"
)
_CARDS = re.compile(r"(?:(?:joker|10|-5|[0-9atjqkx*])[cdhs♣♦♥♠♧♢♡♤]?\ufe0f?[\s,/|]*){4,20}+")
# Other decks' letters count only with spaces between, or Barbara would be seven cards.
_SPACED_CARDS = re.compile(r"(?:(?:joker|10|[2-9abdjkqrtvx*])[cdhs♣♦♥♠♧♢♡♤]?\ufe0f?(?:[\s,/|]+|$)){4,20}+")
_NUMBERED = re.compile(r"([^\W\d]+)[ ._#-]*([0-9]{1,4})[.:]?")
_MISTYPED = re.compile(r"#.*|(?![^\W\d]{3}).{0,7}\d.{0,7}|.*\d.*/.*")
_DASHES = str.maketrans(dict.fromkeys("−\u2010\u2011\u2012\u2013\u2014", "-"))
_ABSENT = {"n/a", "na", "#n/a", "dnp", "absent", "away", "x", "none", "null", "."}


def plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text[:250]).translate(_DASHES).lower().split())


def words(text: str) -> list[str]:
    """Of a heading, even such as "StartDate" or "hole_no"."""
    spaced = plain(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", text[:250]))
    return re.findall(r"[^\W\d]+", re.sub(r"\(.*\)| (no|nr|num|number)\.?$", "", spaced))


@cached_by_language(4096)
def translation(text: str) -> str | None:
    """What a heading stands for in the language being spoken."""
    return spoken.headings().get(spoken.folded(" ".join(words(text))))


def heading(text: str) -> str | None:
    """Like `label`, where what stands around it rules out a name."""
    return label(text) or (None if re.search(r"\d", text) else translation(text))


@cached_by_language(4096)
def label(text: str) -> str | None:
    """What a heading or a row's first cell stands for, unless it could be someone's name."""
    if plain(text) in ("#", "no", "no.", "nr", "nr.", "num", "number"):
        return "number"
    if text.startswith(NO_RESULT) or not (parts := words(text)):
        return None
    found = _LABEL.get(" ".join(parts)) or _SPOKEN_LABELS.get(translation(text) or "")
    if found == "total" or parts[0] == "after" or {parts[0], parts[-1]} & {"total", "subtotal"}:
        return "total"
    counts = text.endswith("%") or parts[-1] in _MEASURES.split() or (parts[1:] and set(parts) <= _KNOWN)
    # "Front 9" is a subtotal, but "Player 2" is a name.
    return None if re.search(r"\d", text) else found or ("other" if counts else None)


@lru_cache(maxsize=4096)
def number(text: str) -> int | None:
    written = re.sub(r"^\((.+)\)$|^(\d+)-$", r"-\1\2", plain(text).lstrip("'"))
    if _EXPONENT.fullmatch(written):
        written = str(round(float(written.replace(",", ".")), 9))
    found = _NUMBER.fullmatch(written)
    return int(found[1] + found[2]) if found else None


def _number_of(kind: str, text: str) -> int | None:
    """From "Runde 3", where that is the spoken language's word for this kind of thing."""
    found = _NUMBERED.fullmatch(plain(text))
    return int(found[2]) if found and translation(found[1]) == kind else None


@cached_by_language(1024)
def named_hole(text: str) -> int | None:
    """From "H1" or "Round 1", but not from a bare number."""
    found = _HOLE.fullmatch(plain(text))
    return int(found[1] or found[2]) if found else _number_of("hole", text)


def names_game(text: str) -> bool:
    found = _NUMBERED.fullmatch(plain(text))
    return bool(found and found[1] in ("game", "match", "night", "week", "g")) or bool(
        _number_of("game", text)
    )


def key(text: str) -> object:
    """Equal for one game's or hole's number, however it is written."""
    return counted(text) or plain(text)


def hole(text: str) -> int | None:
    return named_hole(text) or number(text)


@cached_by_language(1024)
def counted(text: str) -> int | None:
    """A hole's number beside a word of any language, such as "Runde 3" or "3. kolo"."""
    found = re.fullmatch(r"[^\W\d]+[ ._#-]*([0-9]{1,2})|([0-9]{1,2})\.? ?[^\W\d]+", plain(text))
    return int(found[1] or found[2]) if found and not label(text) else hole(text)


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
    return text.startswith(NO_RESULT) or bool(
        _CARDS.fullmatch(plain(text)) or _SPACED_CARDS.fullmatch(plain(text))
    )


def could_be_score(text: str) -> bool:
    return is_score(text) or bool(_MISTYPED.fullmatch(text))


def is_text(text: str) -> bool:
    return text[0] != "#" and any(map(str.isalpha, text)) and not is_score(text) and not named_hole(text)
