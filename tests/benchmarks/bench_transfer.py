"""Time and peak memory to import and export 1,000 and 10,000 games.

Every game has four players and nine holes of random cards, so no two entries score alike from a cache.
Each figure is one run of the real command in a new process, start-up included: time by the clock, and
memory as the process's peak resident size. Imports go into an empty club.

The archive of 10,000 is imported through the API of a real server, which is the harder case: meanwhile
another club's phone saves an entry every 50 ms. Its memory is the server's peak.
"""

import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from http.client import HTTPConnection

from scorekeeper.exchange.archive import writer
from scorekeeper.golf import Rules
from scorekeeper.golf.game.records import ClubRecord, EntryRecord, GameRecord, SeatRecord
from tests.benchmarks.measuring import folder, layout, megabytes, p95, status_of
from tests.support.server import ROOT, Server
from tests.support.wire import Wire

TARGETS = {1_000: "", 10_000: "60 s, 500 MB"}
# A child's `ru_maxrss` starts at its parent's size, so the command reports its own peak.
_COMMAND = "from scorekeeper.cli import main; main(); print(open('/proc/self/status').read())"


def games(count):
    chance, names = random.Random(6), [f"Player {number}" for number in range(12)]
    for number in range(count):
        began = datetime(2010, 1, 1, 19, microsecond=1) + timedelta(days=number // 3, hours=number % 3)
        entries = tuple(
            EntryRecord(hole, seat, layout(chance), None, 1, began + timedelta(minutes=hole), "Android phone")
            for hole in range(1, 10)
            for seat in range(1, 5)
        )
        seats = tuple(map(SeatRecord, chance.sample(names, 4)))
        yield GameRecord(f"{number:020}", began.date(), Rules.parse(), seats, entries, started_at=began)


def command(*arguments):
    began = time.perf_counter()
    line = [sys.executable, "-c", _COMMAND, *map(str, arguments)]
    status = subprocess.check_output(line, cwd=ROOT, text=True)
    return f"{time.perf_counter() - began:.1f} s, {megabytes(status, 'VmHWM'):.0f} MB"


def post(server, body, kind):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=600)) as line:
        line.request("POST", "/api/v1/imports", body, {"Content-Type": kind})
        return json.load(line.getresponse())


def import_during_play(file, data, count):
    head = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="archive.json"\r\n\r\n'
    with Server(data) as server, ThreadPoolExecutor(1) as pool:
        phone = Wire(server)
        game, waits, failed = phone.start(), [], 0
        body, kind = head + file.read_bytes() + b"\r\n--cut--\r\n", "multipart/form-data; boundary=cut"
        began = time.perf_counter()
        answer = pool.submit(post, server, body, kind)
        while not answer.done():
            sent = time.perf_counter()
            failed += phone.enter(game, 1, 1, points=len(waits) % 50, replaces=len(waits)).status != 200
            waits.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.05)
        seconds = time.perf_counter() - began
        assert answer.result()["added"] == count
        memory = megabytes(status_of(server), "VmHWM")
    yield (
        f"Import an archive of {count:,} games, through the API",
        f"{seconds:.1f} s, {memory:.0f} MB",
        TARGETS[count],
    )
    saves = f"{failed} of {len(waits)} failed; p95 {p95(waits):.0f} ms, slowest {max(waits):.0f} ms"
    yield "Another table’s saves meanwhile", saves, "none fail"


def run():
    for count, target in TARGETS.items():
        with folder() as root:
            with (root / "given.json").open("wb") as file:
                file.writelines(writer.write(ClubRecord("Bench", False, (), (), ()), games(count)))
            if target:
                yield from import_during_play(root / "given.json", root / "data", count)
            else:
                measured = command("import", root / "given.json", "--data", root / "data")
                yield f"Import an archive of {count:,} games", measured, target
            for kind, name in (("json", "an archive"), ("csv", "CSV"), ("xlsx", "XLSX")):
                file = root / f"out.{kind}"
                measured = command("export", file, "--club", "Bench", "--data", root / "data")
                yield (
                    f"Export {count:,} games as {name} ({file.stat().st_size / 2**20:.1f} MB)",
                    measured,
                    target,
                )
                if kind != "json":
                    yield (
                        f"Import {name} of {count:,} games",
                        command("import", file, "--data", root / kind),
                        target,
                    )
