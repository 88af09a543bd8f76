from contextlib import ExitStack

import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def pair(tmp_path_factory, new_database):
    """Two servers, started at the same moment on one empty database."""
    folder, database = tmp_path_factory.mktemp("pair"), new_database()
    servers = [Server(folder, "--proxies", "1", database=database) for _ in range(2)]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        yield [server.wait_until_ready() for server in servers]
