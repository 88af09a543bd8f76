"""Every screen, for everyone: axe-core in both themes, and no sideways scrolling at 200% text."""

from urllib.parse import urlsplit

import pytest

from tests.support.play_states import play_states
from tests.support.reading import FIGURES_CUT_OFF, UNFOLD
from tests.support.server import ROOT, Server
from tests.support.tour import CROWD, EMPTY, Tour

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AUDIT = """async () => {
  const {violations} = await axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}});
  return violations.map(found => `${found.id}: ${found.nodes.map(node => node.target)}`);
}"""
# Names, scores and buttons that are cut short, or squeezed to nothing.
CUT_OFF = """[...document.querySelectorAll("[data-name-of], [data-total-of], .night bdi, .last > b, .button")]
  .filter((node) => node.checkVisibility())
  .filter((node) => {
    const {left, right, width} = node.getBoundingClientRect();
    const clipped = node.clientWidth && node.scrollWidth > node.clientWidth + 1;
    return !node.closest(".scroller") && (clipped || !width || left < 0 || right > innerWidth);
  })
  .map((node) => node.textContent.trim())"""
JOBS_IN_VIEW = """[...document.querySelectorAll("nav[aria-label=Main] a")].filter((link) => {
  const {x, y, width, height} = link.getBoundingClientRect();
  return link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""
NOT_SCREENS = {
    *(f"history.{what}_picture" for what in ("night", "standings", "review", "players_review")),
    *(
        "asset",
        "rulebook",
        "site.health",
        "site.manifest",
        "site.worker",
        "club.accept_invite",
        "games.open_link",
    ),
    *("rules.examples", "history.picture", "transfer.club_file", "transfer.game_file", "transfer.night_file"),
}


@pytest.fixture(scope="module")
def own_server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tour")) as server:
        yield server


@pytest.fixture(scope="module")
def tour(own_server):
    return Tour(own_server)


@pytest.fixture
def audit():
    if not AXE.exists():
        pytest.skip("No axe-core: run `npm install`.")

    def run(phone):
        found = []
        if not phone.page.evaluate("'axe' in window"):
            phone.page.evaluate(AXE.read_text(encoding="utf-8"))
        phone.page.evaluate(UNFOLD)
        for theme in ("dark", "light"):
            phone.page.emulate_media(color_scheme=theme)
            found += [f"{phone.page.url} {theme} {line}" for line in phone.page.evaluate(AUDIT)]
        return found

    return run


@pytest.mark.slow
def test_the_tour_visits_every_screen(tour):
    routes = tour.app.url_map
    visited = {routes.bind("").match(urlsplit(url).path)[0] for url in tour.screens.values()}
    pages = {
        rule.endpoint for rule in routes.iter_rules() if "GET" in rule.methods and "/api/" not in rule.rule
    }
    assert pages - NOT_SCREENS == visited
    assert {tour.client.get(url).status_code for url in tour.screens.values()} == {200}


@pytest.mark.slow
def test_axe_finds_nothing_on_any_screen(new_phone, tour, audit):
    # Tall, so that nothing lies under the fixed bars and goes unchecked.
    stranger, member = (
        new_phone(tour.server.url, height=4000),
        tour.admit(new_phone(tour.server.url, height=4000)),
    )
    found = [line for url in EMPTY for line in audit(stranger.open(url))]
    found += [line for url in tour.screens.values() for line in audit(member.open(url))]
    assert found == []


@pytest.mark.slow
def test_axe_finds_nothing_in_any_state_of_the_play_page(new_phone, audit):
    phone = new_phone(height=4000)
    assert [f"{state}: {line}" for state in play_states(phone) for line in audit(phone)] == []


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.slow
def test_no_screen_scrolls_sideways_with_sixteen_long_names(new_phone, own_server, large_text):
    crowded = Tour(own_server, CROWD)
    phone = crowded.admit(new_phone(own_server.url))
    if large_text:
        phone.enlarge_text()
    widths = {}
    for name, url in crowded.screens.items():
        phone.open(url).page.evaluate(UNFOLD)
        widths[name] = phone.overflow()[0] or (not large_text and phone.page.evaluate(FIGURES_CUT_OFF))
    assert {name: extra for name, extra in widths.items() if extra} == {}


@pytest.mark.parametrize("width, height", [(360, 640), (640, 360)])
@pytest.mark.slow
def test_the_three_jobs_are_in_view_but_for_the_keypad_and_what_lies_over_it(new_phone, tour, width, height):
    phone = tour.admit(new_phone(tour.server.url, width=width, height=height))
    counts = {name: phone.page.evaluate(JOBS_IN_VIEW) for name in phone.visits(tour.screens)}
    in_a_game = ("play", "more", "phone", "ending", "players", "players-1", "holes-1-seats-1")
    assert {name: count for name, count in counts.items() if count != 3} == dict.fromkeys(in_a_game, 0)


@pytest.mark.slow
@pytest.mark.parametrize("width, height", [(360, 640), (640, 360)])
def test_names_and_scores_stay_whole_in_every_state_of_the_play_page_at_200_percent(new_phone, width, height):
    phone, faults = new_phone(width=width, height=height).enlarge_text(), {}
    for state in play_states(phone):
        faults[state] = phone.overflow()[0] or phone.page.evaluate(CUT_OFF)
    assert {state: fault for state, fault in faults.items() if fault} == {}


@pytest.mark.slow
def test_the_keypads_names_totals_and_reasons_grow_with_the_text(new_phone):
    phone = new_phone(width=390, height=844)
    phone.start()
    phone.page.keyboard.type("7k472a")
    sizes = "nodes => nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    texts = phone.page.locator("[data-turns] :is(bdi, b), .last .reason, [data-whose]")
    usual = texts.evaluate_all(sizes)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert min(large / size for large, size in zip(texts.evaluate_all(sizes), usual, strict=True)) >= 1.75
    assert (phone.overflow(), phone.page.evaluate(CUT_OFF)) == ((0, 0), [])


def test_the_keypad_reads_in_a_sensible_order(phone):
    phone.start(["North", "East"])
    phone.cards("7 K 4 7 2 A Q 3 10 Q")
    phone.saved()
    spoken = phone.page.locator("[data-keypad]").aria_snapshot()
    phrases = (
        "North 3 , in",
        "East – , missing",
        "Pair of 7s = 0",
        "East’s cards",
        "Card 1: queen, matched",
    )
    positions = [spoken.index(phrase) for phrase in (*phrases, "Card 5: empty", "K, king", "Undo")]
    assert positions == sorted(positions)
