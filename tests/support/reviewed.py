"""Deals to review, and an expert that is quick to start."""

import pickle

from oddtrick import from_deal
from oddtrick.app.errors import BUSY, ExpertBusy
from oddtrick.server.expert import RemoteExpert
from tests.support.positions import hands, play

# No trumps. South, last to play, could win West's ♠9 with the ♠10, and then take every trick.
ENDING = from_deal("classic", hands("3.32.. 4.54.. AT2... 9.AK.."), dealer="S", trumps="NT")
DUCKED = play(ENDING, "S9 S3 S4 S2 HA H2 H4 ST HK H3 H5 SA")
DUCK = 3  # the index of that move


class NearExpert(RemoteExpert):
    """Does a request's work here, where the engine is loaded only once."""

    def work_soon(self, function, *arguments):
        if self._jobs.must("start"):
            raise ExpertBusy(BUSY)
        function, arguments = pickle.loads(pickle.dumps((function, arguments)))
        return pickle.loads(pickle.dumps(function(*arguments)))
