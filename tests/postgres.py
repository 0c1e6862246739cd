"""A throwaway PostgreSQL: `python -m tests.postgres COMMAND…` runs a command with one.

Tests and benchmarks use PostgreSQL when TEST_DATABASE_URL names a server.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

PASSWORD = "never-log-this"
SERVER_URL = os.environ.get("TEST_DATABASE_URL", "")


def find_program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))  # not on Debian's PATH
    return shutil.which(name) or next(reversed(installed), None)


class Cluster:
    def __init__(self, folder):
        self.folder = Path(folder)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"postgresql://blackjack:{PASSWORD}@127.0.0.1:{self.port}/postgres"
        self._user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(self.folder, self._user)
            shutil.chown(self.folder / "password", self._user)
        login = ("-U", "blackjack", "-A", "scram-sha-256", "--pwfile", "password")
        self._run("initdb", "-D", "data", "-E", "UTF8", "--no-locale", "--no-sync", *login)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "start")

    def stop(self, mode="fast"):
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "-D", "data", "-m", mode, "stop")

    def _run(self, name, *arguments):
        command = [find_program(name) or sys.exit(f"{name} is not installed."), *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def running_cluster():
    with tempfile.TemporaryDirectory() as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop("immediate")


@contextmanager
def fresh_database(server=None):
    """The URL of an empty database, or "" if the tests are on SQLite."""
    if not (server := server or SERVER_URL):
        yield ""
        return
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(server, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield f"{server.rpartition('/')[0]}/{name}"
    finally:
        with psycopg.connect(server, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


if __name__ == "__main__":
    with running_cluster() as cluster:
        environment = os.environ | {"TEST_DATABASE_URL": cluster.url}
        sys.exit(subprocess.run(sys.argv[1:], env=environment).returncode)
