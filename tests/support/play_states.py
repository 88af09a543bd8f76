"""One short game that passes through every screen and dialog of the play page, and the static site's own.

Each walk yields a screen's name while the phone shows it, in whichever language is being spoken.
Whoever looks may unfold things.
"""

from itertools import chain
from urllib.parse import urlsplit

from scorekeeper.golf.words import t
from tests.support.client import FOUR

_RULES = {"out_not_lowest": 5, "holes": 2, "calls": [{"name": "Run", "points": -9}]}
_FILL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new Error('Full') } }"
TYPED = (*FOUR, "Port", "Aft", "Run")


def play_states(phone):
    phone.open("/").sees(t("Who is playing?"))
    yield "first-visit"
    phone.start(["Port"])
    game = phone.start(FOUR, **_RULES)
    yield "keypad"
    yield from chain(_first_hole(phone, game), _corrections(phone), _menu(phone), _editor(phone))
    phone.saved()
    origin = urlsplit(phone.page.url)
    phone.context.route(f"http://{origin.netloc}/api/**", lambda route: route.abort())
    yield from chain(_ending(phone), _home(phone), _moving(phone, origin.port))


def _first_hole(phone, game):
    phone.cards("7 K 4 7 X")
    phone.page.locator("dialog").wait_for()
    yield "jokers"
    phone.press("−2")
    yield "cards"
    phone.enter(game, [5, 120, 108, None])
    phone.sees("108", "[data-total-of='3']")
    yield "already-in"
    phone.cards("A")
    phone.sees(t("Which is right?"))
    yield "question"
    phone.press(t("Keep mine"))
    phone.press(t("Type points"))
    phone.press("4")
    yield "points"
    phone.press(t("Save"))
    phone.sees(t("Who went out?"))
    yield "who-went-out"
    phone.tap("[data-went-out='1']")
    yield "between-holes"
    phone.saved()
    phone.tap("[data-sync]")
    yield "safe"
    phone.press(t("Close"))


def _corrections(phone):
    phone.tap("[data-slot='1:2'] button")
    yield "score-points"
    phone.press(t("Correct it"))
    yield "correcting-points"
    phone.press(t("Cancel"))
    phone.press(t("Scorecard"))
    yield "scorecard"
    phone.tap("[data-slot='1:1'] button")
    yield "score"
    phone.press(t("Correct it"))
    yield "correcting-cards"
    phone.tap("[data-place='1']")
    phone.cards("8")
    yield "mending"
    phone.press(t("Done"))
    yield "corrected"


def _menu(phone):
    for name, rows in {"menu": [], "rules": [t("Rule card")], "players": [t("Players")]}.items():
        phone.menu(*rows)
        yield name
        phone.press(t("Back"))
    phone.menu(t("Players"), "East")
    yield "player"
    phone.page.get_by_label(t("Is the name wrong?")).fill("Aft")

    def name_is_taken_meanwhile(route):
        phone.api("POST", "games", {"players": ["Aft"]})
        route.continue_()

    phone.page.route("**/phone/steps", name_is_taken_meanwhile, times=1)
    phone.press(t("Fix the spelling in all of {name}’s games", name="East"))
    phone.sees(t("About your scores"))
    yield "note"
    phone.press(t("OK"))


def _editor(phone):
    phone.menu(t("Change the rules"))
    yield "editor"
    phone.tap("[data-done]")
    yield "preview-of-nothing"
    phone.tap(".masthead .icon-button")
    phone.tap("[data-rule] >> nth=0")
    phone.tap(".picture.more")
    yield "editor-more"
    phone.tap(phone.page.get_by_text(t("Start from other rules")))
    yield "editor-starts"
    phone.tap(phone.page.get_by_text(t("Try a layout")))
    phone.cards("7 K 4 7 2 A")
    yield "editor-trial"
    phone.tap("[data-done]")
    yield "preview"
    phone.tap(".masthead .icon-button")
    phone.press(t("Back, without the changes"))


def _ending(phone):
    phone.tap("[data-next-hole]")
    phone.page.keyboard.type("=1\n")
    phone.sees(t("Kept on this phone"), "[data-sync]")
    yield "away"
    phone.page.keyboard.type("2\n3\n4\n")
    phone.tap("[data-went-out='1']")
    yield "winner"
    phone.press(t("Share"))
    yield "share"
    phone.press(t("Close"))
    phone.tap("[data-rematch]")


def _home(phone):
    phone.press(t("Menu"))
    phone.press(t("Home"))
    yield "home"
    phone.press(t("Share"))
    yield "share-night"
    phone.press(t("Close"))
    phone.press(t("New game"))
    yield "new-game"
    phone.seat("North")
    yield "new-game-refused"


def _moving(phone, port):
    phone.tap("[data-sync]")
    yield "safety"
    phone.page.evaluate("navigator.standalone = true; document.querySelector('dialog details').open = true")
    phone.press(t("Save as a file"))
    yield "games-as-text"
    phone.press(t("Close"))
    _in_safety(phone, t("The club has a new address"))
    yield "address"
    phone.page.get_by_label(t("The new address")).fill(f"127.0.0.1:{port}")
    phone.press(t("Go there"))
    phone.sees(t("From the old address"))
    yield "carried"
    phone.tap("dialog .primary")
    phone.press(t("Kept on this phone"))
    phone.sees(t("Get back in"), "dialog")
    yield "shut-out"
    phone.page.keyboard.press("Escape")
    _in_safety(phone, t("Discard"))
    yield "discard"
    phone.page.keyboard.press("Escape")
    phone.tap("[data-game] >> nth=0")
    phone.page.evaluate(_FILL_STORAGE)
    phone.page.keyboard.type("=1\n")
    phone.page.locator(".alarm").wait_for()
    yield "storage-full"
    phone.tap(".alarm")
    yield "keep-open"


def _in_safety(phone, label):
    phone.tap("[data-sync]")
    phone.tap("dialog summary")
    phone.tap(phone.page.get_by_role("button", name=label, exact=True).first)


def site_states(phone, folder):
    phone.context.add_init_script("navigator.standalone = false")  # as in an iPhone's browser
    phone.open(folder).page.locator("[data-install]").wait_for()
    yield "first-visit"
    phone.press(t("History"))
    yield "no-history"
    phone.open(f"{folder}#new").seat("North", "East")
    phone.page.locator("select").first.select_option("3")
    phone.tap("[data-start]")
    yield "keypad"
    phone.page.keyboard.type("kkkkkakkkka3")
    for _ in range(2):
        phone.tap("[data-next-hole]")
        phone.page.keyboard.type("q3j2459a8k7a")
    phone.menu()
    yield "menu"
    phone.press(t("Back"))
    phone.press(t("Done"))
    phone.page.locator("[data-reminder]").wait_for()
    yield "home"
    phone.press(t("Save a copy"))
    phone.press(t("History"))
    yield "history"
    phone.page.set_input_files("[type=file]", {"name": "x.json", "mimeType": "text/plain", "buffer": b"{"})
    phone.page.locator("main .error").wait_for()
    yield "damaged-copy"
    phone.open(f"{folder}#/rules").press(t("Save rules"))
    yield "saved-rules"
    phone.tap("a[href$='/edit']")
    yield "own-rules"
    phone.open(f"{folder}#/language")
    yield "language"
