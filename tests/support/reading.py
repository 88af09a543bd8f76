"""Reads a screen as someone with no English would."""

import re
from pathlib import Path

from scorekeeper import languages

UNFOLD = "for (const fold of document.querySelectorAll('details')) fold.open = true"
FIGURES_CUT_OFF = """[...document.querySelectorAll(".scroller:not(.flush):has(.figures)")]
  .some((frame) => frame.scrollWidth > frame.clientWidth)"""
_READ = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_NOT_ENGLISH = (
    r"(?:http://)?table\.test:\S+",
    r"\b[AJQKBDVR]\b",  # the cards of each deck
    r"^[GOLF]$|^Golf:",  # the game's name, on a picture's fan of cards and above its text
    r"\b(?:Scorekeeper|BG|CSV|XLSX|JSON)\b",
    r'^\{"scorekeeper_waiting".*',  # a file of games, shown to be copied
    *(f"^{language.name}$" for language in languages.every().values()),
)


def faults_on(phone, typed):
    """`typed` is all that users wrote, which stays as it is."""
    phone.page.evaluate(UNFOLD)
    found = phone.page.evaluate(_READ)
    own = (rf"\b{re.escape(text)}(?!\w)" for text in sorted(typed, key=len, reverse=True))
    allowed = re.compile("|".join((*own, *_NOT_ENGLISH)))
    english = [text for text in found["said"] if re.search("[A-Za-z]", allowed.sub("", text))]
    faults = [*(f"English: {text}" for text in english), *(f"Clipped: {text}" for text in found["clipped"])]
    if phone.overflow()[0] > 0 or phone.page.evaluate(FIGURES_CUT_OFF):
        faults.append("It scrolls sideways")
    return sorted({" ".join(fault.split()) for fault in faults})
