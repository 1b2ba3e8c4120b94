"""A person at a table, over HTTP."""

from oddtrick.app.deal_codes import write_code
from tests.support.stand_in import eventually


class Seated:
    def __init__(self, client, table_id, token):
        self.client, self.id, self.token = client, table_id, token
        self.headers = {"Authorization": f"Bearer {token}"}

    @classmethod
    def at_new_table(cls, client, deal=None, **body):
        if deal is not None:
            body["deal"] = write_code(deal.record())
        answer = client.post("/api/tables", json=body)
        assert answer.status_code == 200, answer.text
        return cls(client, answer.json()["id"], answer.json()["token"])

    def get(self, path=""):
        return self.client.get(f"/api/tables/{self.id}{path}", headers=self.headers)

    def post(self, path, **body):
        body.setdefault("version", self.state["version"])
        return self.client.post(f"/api/tables/{self.id}/{path}", json=body, headers=self.headers)

    def change_levels(self, **levels):
        return self.client.post(f"/api/tables/{self.id}/levels", json=levels, headers=self.headers)

    def join(self, seat, name, **more):
        body = {"seat": seat, "name": name} | more
        return self.client.post(f"/api/tables/{self.id}/join", json=body)

    def put(self, seat, player, **more):
        body = {"seat": seat, "player": player} | more
        return self.client.post(f"/api/tables/{self.id}/seats", json=body, headers=self.headers)

    @property
    def state(self):
        return self.get().json()

    @property
    def feed(self):
        return self.get("/feed?since=0").json()

    def await_turn(self):
        """The state, once the bots have done."""
        return eventually(lambda: (now := self.state)["turn"] in (now["seat"], None) and now)

    def move(self, move=None):
        answer = self.post("moves", move=move or self.state["legal_moves"][0])
        assert answer.status_code == 200, answer.text
        return answer.json()

    def finish_deal(self):
        while not self.move()["deal_over"]:
            pass
        return self.state

    def remarks(self, kind):
        frames = self.feed["frames"]
        return [r["text"] for frame in frames for r in frame["remarks"] if r["kind"] == kind]
