"""Every screen and dialog in the made-up language: no English is left, and nothing is clipped at 360x640."""

import pytest

from scorekeeper.golf.language import speaking
from scorekeeper.services.transfer import demo
from tests.support import play_states
from tests.support.client import soup
from tests.support.reading import faults_on
from tests.support.server import Server
from tests.support.static_host import StaticHost
from tests.support.tour import EMPTY, Tour

pytestmark = pytest.mark.slow
TYPED = (
    *play_states.TYPED,
    *("Friday club", "Demo club (simulated)", "North brought the cards."),
    *demo._PLAYERS,
    *demo._VISITORS,
    *(text for occasion in demo._OCCASIONS for text in occasion if text),
)
TYPED_ON = {"import-preview": ["Date"], "badge": [name[:2] for name in demo._PLAYERS]}
NONSENSE = """(form) => {
  const fields = "textarea, input:not([hidden], [type=hidden], [type=radio], [type=file])";
  for (const field of form.querySelectorAll(fields)) field.value = "7 ".repeat(25);
  form.submit();
}"""
EXPIRED = "(form) => { form.csrf_token.remove(); form.submit() }"


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory, made_up_catalogue):
    with Server(tmp_path_factory.mktemp("made-up"), catalogues=made_up_catalogue.path.parent) as running:
        yield running


@pytest.fixture(scope="module")
def tour(server):
    """Furnished in English, so that any sentence that was stored shows up."""
    return Tour(server)


@pytest.fixture
def reader(new_phone, made_up_language):
    with speaking(made_up_language):
        yield lambda *url, **options: new_phone(*url, locale="el", **options)


def faults(phone, names):
    """`names` brings each screen up as it gives its name."""
    return [
        f"{name}: {fault}" for name in names for fault in faults_on(phone, [*TYPED, *TYPED_ON.get(name, [])])
    ]


@pytest.mark.parametrize(
    "planted, fault",
    [
        ("heading.append(' Done')", "English"),
        ("heading.ariaLabel = 'Done'", "English"),
        ("heading.style = 'width: 40px; overflow: hidden; white-space: nowrap'", "Clipped"),
        ("button.style = 'width: 48px; white-space: nowrap'", "Clipped"),
        ("button.style = 'min-width: 400px'", "It scrolls sideways"),
    ],
)
def test_a_planted_fault_is_found(reader, planted, fault):
    phone = reader().open("/nothing")
    parts = phone.page.evaluate_handle("['main h2', 'main .button'].map((it) => document.querySelector(it))")
    parts.evaluate(f"([heading, button]) => {{ {planted} }}")
    assert fault in {found.split(":")[0] for found in faults_on(phone, TYPED)}


def test_every_screen_of_a_club(reader, tour):
    phone = tour.admit(reader())
    assert faults(phone, phone.visits(tour.screens)) == []


def test_every_empty_screen(reader):
    phone = reader()
    assert faults(phone, phone.visits({url: url for url in EMPTY})) == []


def test_every_state_of_the_play_page(reader):
    phone = reader()
    assert faults(phone, play_states.play_states(phone)) == []


def test_the_static_sites_own_screens(reader):
    with StaticHost("/") as host:
        phone = reader(host.url)
        assert faults(phone, play_states.site_states(phone, "/")) == []


def test_the_plain_forms_under_the_play_page(reader, tour):
    phone = tour.admit(reader(java_script_enabled=False))
    plain = {name: url for name, url in tour.screens.items() if "data-served" in tour.client.get(url).text}
    assert faults(phone, phone.visits(plain)) == []


def test_the_pictures(reader, tour):
    phone = tour.admit(reader(width=1080, height=4000, is_mobile=False))
    pages = ("share", "night-share", "stats-share", "review", "player-review")
    images = {name: soup(tour.client.get(tour.screens[name])).select_one("[data-picture]") for name in pages}
    assert faults(phone, phone.visits({name: image["src"] for name, image in images.items()})) == []


def refusals(phone, screens):
    forms = ("new", "join", "holes-1-seats-1", "paper", "draw", "transfer", "date", "badge", "club-delete")
    for name, fault in {**dict.fromkeys(forms, NONSENSE), "note": EXPIRED}.items():
        with phone.open(screens[name]).page.expect_navigation() as answer:
            phone.page.locator("main form:has(.primary, .danger)").first.evaluate(fault)
        assert answer.value.status >= 400, name
        yield name


def test_refused_forms(reader, tour):
    phone = tour.admit(reader(java_script_enabled=False))
    assert faults(phone, refusals(phone, tour.screens)) == []


def test_error_pages(reader, tour):
    phone = reader()
    errors = {
        "not-in-it": tour.screens["scorecard"],
        "old-invitation": "/i/nothing",
        "withdrawn": "/s/nothing",
        "only-posted": f"/games/{tour.over}/delete",
    }
    found = faults(phone, phone.visits(errors))
    assert found + faults(phone, tour.admit(phone).visits({"binned": f"/games/{tour.binned}"})) == []
