"""One short game that passes through every screen of the play page."""

from tests.support.client import FOUR

_RULES = {"out_not_lowest": 5, "holes": 2, "calls": [{"name": "Run", "points": -9}]}


def play_states(phone):
    """Yields each screen's name while the phone shows it. Whoever looks may unfold things."""
    keyboard = phone.page.keyboard
    phone.open("/").sees("Who is playing?")
    yield "first-visit"
    game = phone.start(FOUR, **_RULES)
    phone.cards("7 K 4 7 X")
    phone.sees("joker", "dialog")
    yield "jokers"
    phone.press("−2")
    yield "cards"
    phone.enter(game, [5, 120, 108, None])
    phone.sees("108", "[data-total-of='3']")
    phone.cards("A")
    phone.sees("Which is right?")
    yield "question"
    phone.press("Keep mine")
    phone.press("Type points")
    phone.press("4")
    yield "points"
    phone.press("Save")
    phone.sees("Who went out?")
    yield "who-went-out"
    phone.tap("[data-went-out='1']")
    yield "between-holes"
    phone.tap("[data-slot='1:1'] button")
    yield "score"
    phone.press("Back")
    for name, rows in {
        "menu": [],
        "players": ["Players"],
        "player": ["Players", "East"],
        "rules": ["Rule"],
    }.items():
        phone.menu(*rows)
        yield name
        phone.press("Back")
    phone.saved()
    phone.context.route("**/api/**", lambda route: route.abort())
    phone.tap("[data-next-hole]")
    keyboard.type("1\n2\n3\n4\n")
    phone.tap("[data-went-out='1']")
    phone.sees("Kept on this phone", "[data-sync]")
    yield "winner"
    for name, target in {"share": "text=Share", "safety": "[data-sync]"}.items():
        phone.tap(target)
        yield name
        phone.press("Close")
    phone.tap("[data-rematch]")
    phone.press("Menu")
    phone.press("Home")
    yield "home"
    phone.press("New game")
    yield "new-game"
