import pytest

from tests.support.phone import CHROMIUM, Phone, chromium
from tests.support.server import Server


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip("No browser: install Chromium, or set CHROMIUM to its path.")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """Shared by the tests. Each phone founds its own club, so they never meet."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_phone(browser, server):
    phones = []

    def make(url=server.url, **options):
        phones.append(Phone(browser, url, **options))
        return phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
