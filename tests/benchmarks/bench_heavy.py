"""A save's worst case beside each heavy job, on one SQLite server.

One club holds 5,000 nine-hole games of four, or as many as BENCH_GAMES says. While each job runs, another
club's phone saves an entry every 50 ms. Where several are sent at once, those beyond the queue get a 503.
"""

import os
import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from scorekeeper.exchange.archive import writer
from scorekeeper.golf.game.records import ClubRecord
from tests.benchmarks.bench_transfer import games
from tests.benchmarks.measuring import folder, megabytes, p95, status_of
from tests.support.server import Server
from tests.support.wire import Wire, together

GAMES = int(os.getenv("BENCH_GAMES", "5000"))
_HEAD = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="archive.json"\r\n\r\n'


def run():
    archive = b"".join(writer.write(ClubRecord("Bench", False, (), (), ()), games(GAMES)))
    with folder() as data, Server(data) as server:
        table, owner = Wire(server), Wire(server)
        owner.start()
        jobs = {
            "two imports at once": lambda: together(2, lambda _: _import(owner, archive)),
            "eight abandoned XLSX exports": lambda: _abandon(server, owner, "/transfer/all.xlsx"),
            "an archive’s export": lambda: [owner.get("/transfer/all.json")],
            "What if, for every game": lambda: [owner.get("/stats/what-if?under=jokers&all=1")],
            "deleting the club": lambda: [_delete(owner)],
        }
        for name, job in jobs.items():
            yield f"a save beside {name}, {GAMES:,} games", _beside(table, job), "slowest 1 s, none fail"
        yield "the server’s peak memory", f"{megabytes(status_of(server), 'VmHWM'):.0f} MB", "500 MB"


def _beside(table, job):
    game, waits, failed = table.start(), [], 0
    with ThreadPoolExecutor(1) as pool:
        began, running = time.perf_counter(), pool.submit(job)
        while not (waits and running.done()):
            sent = time.perf_counter()
            failed += table.enter(game, 1, 1, points=len(waits) % 50, replaces=len(waits)).status != 200
            waits.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.05)
    statuses = Counter(answer.status for answer in running.result())
    assert min(statuses) < 400 and set(statuses) <= {200, 303, 503}, statuses
    saves = f"slowest {max(waits):.0f} ms, p95 {p95(waits):.0f} ms, {failed} of {len(waits)} failed"
    return f"{saves}; the job took {time.perf_counter() - began:.0f} s"


def _import(owner, archive):
    kind = {"Content-Type": "multipart/form-data; boundary=cut"}
    return owner.ask("POST", "/api/v1/imports", _HEAD + archive + b"\r\n--cut--\r\n", kind)


def _abandon(server, owner, path):
    """It has ended when a quick job gets its turn, and a second one finds nobody left waiting."""
    for _ in range(8):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.sendall(
                f"GET {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {owner.cookie_header}\r\n\r\n".encode()
            )
            time.sleep(0.1)
    answers = []
    while [answer.status for answer in answers[-2:]] != [200, 200]:
        answers.append(owner.get("/stats/what-if?under=jokers"))
        time.sleep(0.5)
    return answers


def _delete(owner):
    return owner.submit("/club/delete", {"name": owner.api("GET", "club").json["name"]})
