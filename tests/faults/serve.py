"""`oddtrick serve`, with the stand-in for the expert's search."""

import os
from pathlib import Path

if __name__ == "__main__":
    from oddtrick.cli import app
    from oddtrick.server import expert, presence
    from oddtrick.server.storage import visits
    from tests.support.stand_in import StandIn

    expert.ExpertJobs = lambda: StandIn(Path(os.environ["STAND_IN"]))
    presence.CHECK_SECONDS = float(os.environ.get("CHECK_SECONDS", presence.CHECK_SECONDS))
    visits.LEASE_SECONDS = float(os.environ.get("LEASE_SECONDS", visits.LEASE_SECONDS))
    app()
