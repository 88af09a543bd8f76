"""The headings and months of the language being spoken, which a sheet may use beside the English ones."""

import unicodedata

from babel import Locale

from scorekeeper.golf.language import ENGLISH, cached_by_language, spoken
from scorekeeper.golf.words import tc


def folded(text: str) -> str:
    """Accents are often left off."""
    return "".join(
        char for char in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(char)
    )


@cached_by_language()
def headings() -> dict[str, str]:
    """What each stands for, by its folded words."""
    usual = {
        "other": tc("usual headings of a sheet, with commas between", "winner, rules, dealer, rank, average"),
        "place": tc("usual headings of a sheet, with commas between", "location, venue, where"),
        "note": tc("usual headings of a sheet, with commas between", "note, notes, comment, remarks"),
        "date": tc("usual headings of a sheet, with commas between", "date, day, night"),
        "game": tc("usual headings of a sheet, with commas between", "game, match"),
        "hole": tc("usual headings of a sheet, with commas between", "hole, round, hand, deal"),
        "player": tc("usual headings of a sheet, with commas between", "player, players, name, names"),
        "score": tc("usual headings of a sheet, with commas between", "points, score, cards"),
        "total": tc("usual headings of a sheet, with commas between", "total, sum, subtotal, final score"),
    }
    known = (
        (" ".join(folded(word).split()), kind) for kind, words in usual.items() for word in words.split(",")
    )
    return {} if spoken() is ENGLISH else {word: kind for word, kind in known if word}


@cached_by_language()
def months() -> dict[str, int]:
    """By their folded names, whole and cut short."""
    if spoken() is ENGLISH:
        return {}
    forms = Locale.parse(spoken().code, sep="-").months
    return {
        folded(name).rstrip("."): number
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in forms[context][width].items()
    }
