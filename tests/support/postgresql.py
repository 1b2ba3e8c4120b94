"""A real PostgreSQL to throw away: in its own folder, on its own port, on loopback only.

with throwaway_postgresql() as postgresql:
    url = postgresql.new_database()
"""

import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

USER = "oddtrick"
PATIENCE_SECONDS = 60
# It acts when its input closes, and so even if the process that started it is killed outright.
_CLEANER = 'read _; "$0" stop --pgdata "$1/data" --mode immediate; rm -rf "$1"'


def programs():
    """The folder of PostgreSQL's programs: Debian's newest, or else the one on the PATH."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    if initdb is None:
        raise RuntimeError("These tests need PostgreSQL. On Debian: apt-get install postgresql")
    return Path(initdb).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def throwaway_postgresql(**settings):
    """A running server, with PostgreSQL's own settings but for those given."""
    postgresql = PostgreSQL(settings)
    cleaner = ("sh", "-c", _CLEANER, programs() / "pg_ctl", postgresql.folder)
    with postgresql.spawn(*cleaner, stdin=subprocess.PIPE):
        try:
            postgresql.create()
            postgresql.start()
            yield postgresql
        finally:
            postgresql.stop("immediate")


class PostgreSQL:
    def __init__(self, settings):
        is_root = os.geteuid() == 0  # which PostgreSQL refuses to be, and whose TMPDIR may be shut
        self.folder = Path(tempfile.mkdtemp(prefix="postgresql-", dir="/tmp" if is_root else None))
        self.port, self.password = free_port(), secrets.token_hex(12)
        self.process = None
        self._numbers = itertools.count(1)
        self._settings = settings | {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
        }
        self._account = {}
        if is_root:
            shutil.chown(self.folder, "nobody")
            self._account = {"user": "nobody", "group": 65534, "extra_groups": []}

    def url(self, name="postgres"):
        return f"postgresql://{USER}:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = f"whist_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def new_schema(self):
        """As good as a new database, and far quicker to make."""
        name = f"whist_{next(self._numbers)}"
        self.execute(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def execute(self, statement, url=None):
        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def create(self):
        (self.folder / "password").write_text(self.password, "utf-8")
        (self.folder / "password").chmod(0o644)  # the folder keeps others out
        options = f"--username {USER} --pwfile password --auth scram-sha-256 --encoding UTF8"
        initdb = self.spawn(programs() / "initdb", *options.split(), "--no-locale", "-N", "data")
        assert initdb.wait() == 0, self.log

    def start(self):
        """It returns once the server takes connections. The port is the same each time."""
        options = (f"--{name}={value}" for name, value in self._settings.items())
        self.process = self.spawn(programs() / "postgres", "-D", "data", *options)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._answers():
            assert self.process.poll() is None, self.log
            assert time.monotonic() < deadline, self.log
            time.sleep(0.05)

    def stop(self, mode="fast"):
        """An immediate stop is a crash: the next start recovers from the write-ahead log."""
        if self.process:
            self.process.send_signal({"fast": signal.SIGINT, "immediate": signal.SIGQUIT}[mode])
            self.process.wait(PATIENCE_SECONDS)
            self.process = None

    def spawn(self, *command, stdin=subprocess.DEVNULL):
        with (self.folder / "log").open("ab") as log:
            return subprocess.Popen(
                command,
                cwd=self.folder,
                env=os.environ | {"LC_ALL": "C"},
                stdin=stdin,
                stdout=log,
                stderr=log,
                start_new_session=True,  # out of the way of Ctrl+C
                **self._account,
            )

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8")

    def _answers(self):
        try:
            return bool(self.execute("SELECT 1"))
        except psycopg.OperationalError:
            return False
