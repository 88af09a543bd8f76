"""Saves while many phones poll, against real servers on loopback.

Four phones sit at each table. Each polls as the real script does, as soon as the server says, and saves its
own layout once a hole. Each table enters a hole every three minutes, at scattered times. A run lasts 60 s
at those rates, so a third of the tables enter a hole. A save is timed from the moment that it was due. An
error is any other status than 200 or 304, or no answer in 6 s. The phones, the server and the database
share the machine, and there is no proxy.
"""

import asyncio
import resource
from statistics import median

from tests.benchmarks.crowd import Crowd, seat_tables
from tests.benchmarks.measuring import folder, p95
from tests.support.postgres import PROGRAMS, Postgres
from tests.support.server import Gunicorn, Server


def run():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))
    with folder() as data:
        yield _load("one SQLite process", Server(data / "large"), 50, 100)
        if not PROGRAMS:
            yield "PostgreSQL", "not run: it is not installed", ""
            return
        with Postgres() as postgres:
            yield _load("PostgreSQL, two workers", Gunicorn(data, database=postgres.new_database()), 250, 500)


def _load(name, server, tables, target, seconds=60, hole_every=180):
    crowd = Crowd(server.port)
    with server:
        asyncio.run(crowd.play(seat_tables(server, tables), seconds, hole_every))
    saves, polls = crowd.times["PUT"], crowd.times["GET"]
    return (
        f"{name}, {tables * 4:,} phones at {tables} tables",
        f"save p95 {p95(saves):.0f} ms, median {median(saves):.0f} ms, of {len(saves)}; "
        f"{len(polls) / seconds:.0f} polls a second, p95 {p95(polls):.0f} ms; "
        f"errors: {dict(crowd.errors) or 0}",
        f"save p95 under {target} ms, no errors",
    )
