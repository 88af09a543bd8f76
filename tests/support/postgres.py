"""A PostgreSQL cluster of its own, in a temporary folder, on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import free_port

_INITDB = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
PROGRAMS = _INITDB and Path(_INITDB).resolve().parent


class Postgres:
    def __init__(self):
        self.port, self._numbers = free_port(), itertools.count(1)
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root

    def __enter__(self):
        if not PROGRAMS:
            raise RuntimeError("PostgreSQL is not installed: initdb was not found.")
        self.folder = Path(tempfile.mkdtemp(prefix="scorekeeper-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "golf", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode)

    def new_database(self):
        """The URL of an empty database."""
        name = f"golf{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "golf", name)
        return f"postgresql://golf@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [PROGRAMS / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
