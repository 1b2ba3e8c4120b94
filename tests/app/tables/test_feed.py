import json
import re

import pytest

import oddtrick
from oddtrick.app.scenes.scene import PlayedCard
from oddtrick.app.study.narration import narrate
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice
from oddtrick.coach.wording import worded
from oddtrick.rules.registry import GAMES
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.positions import hands, positions
from tests.support.seated import Seated
from tests.support.words import assert_well_worded

# West holds every trump, so South's side falls behind at once.
HOPELESS = hands(".AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432 AKQJT98765432...")


@pytest.mark.parametrize("name", GAMES)
def test_no_answer_names_a_hidden_card(client, services, name):
    me = Seated.at_new_table(client, game=name)
    while not (state := me.state)["deal_over"]:
        answers = [me.post("hint").json(), me.feed, me.post("moves", move="?").json()]
        text = json.dumps(answers, ensure_ascii=False)
        game = services.tables.access(me.id, me.token).table.game
        assert not cards_named(text, hidden_from(game, state["seat"]))
        assert "seed" not in text
        me.move()


def test_the_feed_gives_only_what_is_new(client):
    me = Seated.at_new_table(client)
    version = me.move()["version"]
    assert me.get(f"/feed?since={version}").json()["frames"] == []
    frames = me.get("/feed?since=1").json()["frames"]
    assert {frame["version"] for frame in frames} == set(range(2, version + 1))
    assert [frame["kind"] for frame in frames[:5]] == ["move"] * 4 + ["gather"]


def test_the_coach_says_once_in_a_deal_that_it_is_not_lost(client):
    me = Seated.at_new_table(client, oddtrick.from_deal("classic", HOPELESS, trumps="S"))
    for _ in range(3):
        me.move()
    me.post("take-back")
    me.finish_deal()
    assert [worded(text, "plain") for text in me.remarks("cheer")] == [
        "You are 3 rounds behind, but the deal is not lost: 7 of the last 10 would make 7."
    ]


def test_a_finished_deal_is_tallied_with_its_hints_take_backs_and_mistakes(client):
    dealt = hands("..32. .32.. .A.A. ..54.") | {"N": ["C2", "C3"]}
    me = Seated.at_new_table(client, oddtrick.from_deal("classic", dealt, trumps="S"))
    me.post("hint"), me.post("hint"), me.move("DA"), me.post("take-back"), me.move("HA")
    assert me.feed["tally"] is None
    me.post("hint"), me.move()
    counts = me.feed["tally"]["counts"]
    assert (counts["hints"], counts["take_backs"], counts["tricks_won"]) == (2, 1, 2)


def test_every_plain_text_is_free_of_jargon_and_marks(client):
    me = Seated.at_new_table(client)
    me.finish_deal()
    assert_well_worded(me.feed)


def test_a_narrated_bot_gives_the_reason_that_it_really_had():
    start = oddtrick.new_game(seed=4)
    pages = narrate(start, dict.fromkeys(start.seats, "steady"))
    assert len(pages) == 54
    for page, game in zip(pages[1:-1], positions(start, steady=1), strict=False):
        view = game.view(game.turn)
        advice = oddtrick.bot("steady").advise(view)
        assert page.scene.trick[-1] == PlayedCard(game.turn, advice.move)
        assert coach_for(view, Voice.ME).reason(advice) in page.texts[0]
        assert not re.search(r"\byour?\b", " ".join(page.texts), re.IGNORECASE)


def test_a_narrated_trick_is_counted_on_its_last_card():
    pages = narrate(oddtrick.new_game(seed=4), dict.fromkeys("NESW", "steady"))
    counted = [sum(seat.tricks for seat in page.scene.seats) for page in pages]
    assert counted == [cards // 4 for cards in range(53)] + [13]
