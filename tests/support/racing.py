"""Things done at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor

from oddtrick.app.errors import Conflict


def winners_of(*attempts):
    """What each attempt returned, or None if it came second."""
    start = threading.Barrier(len(attempts))

    def run(attempt):
        start.wait()
        try:
            return attempt()
        except Conflict:
            return None

    with ThreadPoolExecutor(len(attempts)) as pool:
        return list(pool.map(run, attempts))
