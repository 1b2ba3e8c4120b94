"""Run by test_route_table.py. It forbids what a browser lacks, and then uses the application."""

import itertools
import json
import sys

FORBIDDEN = "alembic anyio fastapi oddtrick.server pydantic sqlalchemy sqlite3 starlette uvicorn"


def forbid_what_a_browser_lacks():
    import _thread
    import threading

    def refuse(*_):
        raise AssertionError("A thread was started.")

    def watch(event, _):
        assert event not in ("subprocess.Popen", "os.fork", "socket.connect", "socket.bind"), event

    threading.Thread.start = _thread.start_new_thread = refuse
    sys.addaudithook(watch)
    sys.modules.update(dict.fromkeys(FORBIDDEN.split()))  # so that importing one fails


class Page:
    def __init__(self):
        from oddtrick.app.routes import ROUTES
        from oddtrick.app.routing import Caller, dispatch
        from oddtrick.browser.services import BrowserServices

        self.services = BrowserServices(seeds=itertools.count(5).__next__)
        self.send = lambda method, path, body=b"", token=None: dispatch(
            ROUTES, self.services, method, f"/api/{path}", body, Caller(token)
        )

    def ask(self, method, path, token=None, **body):
        answer = self.send(method, path, json.dumps(body).encode(), token)
        assert answer.status == 200, (path, answer.content)
        return json.loads(answer.content)

    def play_a_deal(self, **table):
        """Its code."""
        made = self.ask("POST", "tables", **table)
        path, token = f"tables/{made['id']}", made["token"]
        while not (state := self.ask("GET", path, token))["deal_over"]:
            if state["turn"] == state["seat"]:
                move = {"version": state["version"], "move": state["legal_moves"][0]}
                self.ask("POST", f"{path}/moves", token, **move)
            else:
                assert self.services.tick()
        return self.ask("GET", f"{path}/feed?since=0", token)["ending"]["deal"]


def games(page):
    from oddtrick.rules.registry import GAMES

    assert len({page.play_a_deal(game=game) for game in GAMES}) == len(GAMES) >= 6


def lesson(page):
    answer = page.ask("POST", "lessons/follow-suit/2")
    while not answer["over"]:
        answer = page.ask("POST", "lessons/follow-suit/2", **answer["place"], help="show")
    assert "The ace is highest" in " ".join(answer["remember"])


def review(page):
    deal = page.play_a_deal(levels={"partner": "expert"})  # whose moves are made by ticks
    assert page.ask("POST", "review", deal=deal)["moves"] == 52
    start, verdicts = 0, []
    while start <= 52:
        piece = page.ask("POST", "review/piece", deal=deal, start=start)
        start += len(piece["expected"])
        verdicts += [piece["decision"]["verdict"]] if piece["decision"] else []
    assert len(verdicts) == 13


def drive(page):
    listed = json.loads(
        page.send("POST", "name-lists", b"Ann Lee\nBob Ray\nCy Fox\nDi Cox").content
    )
    names = [player["name"] for player in listed["players"]]
    made = page.ask("POST", "drives", players=names, hands=2, tie_break="share")
    path, token = f"drives/{made['id']}", made["token"]
    for hand in (1, 2):
        page.ask("PUT", f"{path}/hands/{hand}/tables/1", token, ns_tricks=9)
        room = page.ask("POST", f"{path}/next", token)
    assert room["final"]
    assert room["prizes"][0]["winners"]
    assert b"Ann Lee" in page.send("GET", f"{path}/results.csv").content


def refusals(page):
    asked = (("GET", "nothing"), ("GET", "tables"), ("GET", "tables/0"), ("POST", "codes"))
    assert [page.send(*request).status for request in asked] == [404, 405, 401, 422]


if __name__ == "__main__":
    forbid_what_a_browser_lacks()
    page = Page()
    for use in (games, lesson, review, drive, refusals):
        use(page)
        print(use.__name__)
