"""Real servers, each in a process of its own, which a test can kill and start again."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx2

from tests.support.postgresql import free_port
from tests.support.stand_in import StandIn, eventually

PATIENCE_SECONDS = 60


class Worker:
    def __init__(self, folder, database, environment):
        folder.mkdir()
        self.search, self.port = StandIn(folder), free_port()
        self.client = httpx2.Client(
            base_url=f"http://127.0.0.1:{self.port}",
            timeout=PATIENCE_SECONDS,
            limits=httpx2.Limits(max_keepalive_connections=0),
            trust_env=False,
        )
        self._database, self._log = database, folder / "log"
        self._environment = os.environ | environment | {"STAND_IN": str(folder)}

    def launch(self):
        options = ("--port", str(self.port), "--no-browser", "--db", self._database)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                (sys.executable, "-m", "tests.faults.serve", "serve", *options),
                cwd=Path(__file__).parents[2],
                env=self._environment,
                stdout=subprocess.DEVNULL,
                stderr=log,
            )

    def await_health(self):
        def is_healthy():
            assert self.process.poll() is None, self.log
            try:
                return self.client.get("/health").status_code == 200
            except httpx2.TransportError:
                return False

        eventually(is_healthy)

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self.process.wait()

    def start_again(self):
        self.launch()
        self.await_health()

    @property
    def log(self):
        return self._log.read_text("utf-8")

    @contextmanager
    def streaming(self, person, since=None):
        """The messages pushed to a person, who is anything with `id` and `headers`."""
        path, query = f"/api/tables/{person.id}/stream", {} if since is None else {"since": since}
        with self.client.stream("GET", path, params=query, headers=person.headers) as answer:
            answer.raise_for_status()
            lines = answer.iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))
