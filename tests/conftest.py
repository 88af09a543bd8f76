import os

import pytest
from hypothesis import settings

from scorekeeper import create_app, languages
from scorekeeper.storage.db.session import db
from tests.support import catalogues
from tests.support.client import Client
from tests.support.postgres import Postgres

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--hosted", action="store_true", help="Use PostgreSQL, and add the tests marked hosted.")


def pytest_collection_modifyitems(config, items):
    unwanted = "sqlite" if config.getoption("--hosted") else "hosted"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(unwanted)])
    items[:] = [item for item in items if not item.get_closest_marker(unwanted)]


@pytest.fixture(scope="session", autouse=True)
def _own_environment():
    """A developer's own settings must never point a test at their games."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def new_database(pytestconfig):
    """Makes an empty database and gives its URL, or gives None, for SQLite in the data folder."""
    if not pytestconfig.getoption("--hosted"):
        yield lambda: None
        return
    with Postgres() as cluster:
        yield cluster.new_database


@pytest.fixture(scope="session")
def _shared_app(tmp_path_factory, new_database):
    return create_app({"DATA": tmp_path_factory.mktemp("data"), "DATABASE": new_database(), "TESTING": True})


@pytest.fixture
def app(_shared_app):
    """One app for the whole run, since compiling its templates is slow. Each test gets it empty."""
    yield _shared_app
    with _shared_app.app_context():
        for table in reversed(db.metadata.sorted_tables):
            db.session.execute(table.delete())
        db.session.commit()


@pytest.fixture
def context(app):
    """For calling services directly. Do not mix it with a client, whose requests would share it."""
    with app.app_context():
        yield


@pytest.fixture
def new_client(app):
    return lambda: Client(app)


@pytest.fixture
def client(new_client):
    return new_client()


def pytest_sessionfinish(session):
    """In CI a skipped test is a failure, since it means that something was not installed."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.getenv("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def made_up_catalogue(tmp_path_factory):
    """Under Greek's code, so that its dates and lists have no English letter either."""
    path = tmp_path_factory.mktemp("languages") / "el.po"
    catalogues.write(path, catalogues.made_up)
    return languages.Translated(path)


@pytest.fixture
def made_up_language(made_up_catalogue, monkeypatch):
    monkeypatch.setitem(languages.every(), "el", made_up_catalogue)
    return made_up_catalogue
