"""A private PostgreSQL on loopback.

`python -m tests.postgres COMMAND...` runs a command with one up, and its address in COUNTDOWN_TEST_POSTGRES.
"""

import contextlib
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import asyncpg

VARIABLE = "COUNTDOWN_TEST_POSTGRES"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def programs():
    """The folder that has initdb, or None."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).parent


class PrivatePostgres:
    def __enter__(self):
        self._folder, self._port = Path(tempfile.mkdtemp(prefix="countdown-postgres-")), free_port()
        self._user = "postgres" if os.geteuid() == 0 else None  # initdb refuses root
        password = secrets.token_hex(8)
        (self._folder / "password").write_text(password)
        for path in (self._folder, self._folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        self._run("initdb", "-U", "countdown", "-E", "UTF8", "--no-sync", "-A", "scram-sha-256", "--pwfile=password")
        self.url = f"postgresql://countdown:{password}@127.0.0.1:{self._port}/postgres"
        self.start()
        return self

    def __exit__(self, *_):
        with contextlib.suppress(subprocess.CalledProcessError):
            self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        """As a crash would."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *args):
        command = [programs() / program, "-D", "data", *args]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)


@contextlib.asynccontextmanager
async def fresh_database(server_url):
    """The address of a new, empty database on that server."""
    name = f"countdown_{secrets.token_hex(6)}"

    async def execute(statement):
        connection = await asyncpg.connect(server_url)
        await connection.execute(statement)
        await connection.close()

    await execute(f"CREATE DATABASE {name}")
    try:
        yield f"{server_url.rpartition('/')[0]}/{name}"
    finally:
        await execute(f"DROP DATABASE {name} WITH (FORCE)")


def empty_database(kind, folder):
    """Use it with `async with`, for the address of one that is "sqlite" or "postgresql"."""
    if kind == "sqlite":
        return contextlib.nullcontext(f"sqlite:///{folder}/countdown.db")
    return fresh_database(os.environ[VARIABLE])


if __name__ == "__main__":
    with PrivatePostgres() as postgres:
        code = subprocess.call(sys.argv[1:], env=os.environ | {VARIABLE: postgres.url})
    sys.exit(code)
