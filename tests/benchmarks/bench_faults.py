"""The fault tests at full length, against real server processes. tests/support/faults.py has the method.

The two databases are tried at the same time, since nothing here is timed. Each race is split between two
servers on one database.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.benchmarks.measuring import folder
from tests.support import faults
from tests.support.postgres import PROGRAMS, Postgres
from tests.support.server import Server


def run():
    with ExitStack() as stack:
        databases = {"SQLite": None}
        if PROGRAMS:
            databases["PostgreSQL"] = stack.enter_context(Postgres()).new_database()
        else:
            yield "PostgreSQL", "not run: it is not installed", ""
        with ThreadPoolExecutor() as pool:
            for rows in pool.map(lambda each: list(_try(*each)), databases.items()):
                yield from rows


def _try(name, database):
    with folder() as data, Server(data, database=database) as server:
        kills = faults.kill_during_writes(server, kills=50)
        yield (
            f"{name}: kill -9, 50 times during writes",
            f"{kills.acknowledged:,} acknowledged, {kills.retried} retried, "
            f"{kills.lost} lost, {kills.doubled} doubled",
            "none lost or doubled",
        )
        with Server(data, database=database) as other:
            races = faults.race_for_one_seat([server, other], versions=25)
            answers, _ = faults.race_for_every_seat([server, other], holes=9)
    yield (
        f"{name}: 16 writers for one seat",
        f"exactly one winner in {races.count(({200: 1, 409: 15}, True))} of {len(races)} versions",
        "all",
    )
    landed = [answer.json["status"] for answer in answers if answer.status == 200]
    yield (
        f"{name}: 16 writers for different seats",
        f"{len(landed)} of {len(answers)} landed, and {landed.count('finished')} finished the game",
        "all, and 1",
    )
