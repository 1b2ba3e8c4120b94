import re

import pytest

from oddtrick import from_deal, new_game
from oddtrick.app.deal_codes import write_code
from oddtrick.app.study.reviews import CLEARED, LONGEST_PIECE
from oddtrick.coach.coaches import coach_for
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import moves_of, positions_of
from oddtrick.server.services import ServerServices
from oddtrick.server.storage.table_log import SqlTableLog
from oddtrick.study import review
from tests.support.positions import hands, play, play_out
from tests.support.reviewed import DUCK, DUCKED, NearExpert
from tests.support.words import assert_well_worded

CODE = write_code(DUCKED.record())
TRICKS = re.compile("trick|book", re.IGNORECASE)
ROUTES = {"": {}, "/piece": {"start": 0}, "/hindsight": {}, "/line": {"start": 0}}


@pytest.fixture
def services(engine, search):
    return ServerServices(SqlTableLog(engine), expert=NearExpert(search))


def ask(client, part="", game=DUCKED, **body):
    answer = client.post(f"/api/review{part}", json={"deal": write_code(game.record()), **body})
    assert answer.status_code == 200, answer.text
    return answer.json()


def refusal(client, part, **body):
    answer = client.post(f"/api/review{part}", json=body)
    assert answer.status_code == 422, answer.text
    return answer.json()["detail"]


def analysed(client, game, start=0, **body):
    """Piece after piece, as the page asks."""
    expected, decisions = [], []
    while start + len(expected) <= len(moves_of(game)):
        piece = ask(client, "/piece", game, start=start + len(expected), **body)
        assert 0 < len(piece["expected"]) <= LONGEST_PIECE
        expected += piece["expected"]
        decisions += filter(None, [piece["decision"]])
    return expected, decisions


@pytest.mark.parametrize("seat", "SW")
def test_the_pieces_add_up_to_the_review_that_the_command_gives(client, seat):
    whole = review.review(DUCKED, seat)
    expected, decisions = analysed(client, DUCKED, seat=seat)
    assert expected == list(whole.expected)
    assert [(each["index"], each["verdict"], each["reason"]) for each in decisions] == [
        (each.index, each.judgement.verdict, each.judgement.reason) for each in whole.decisions
    ]
    assert ask(client, "/hindsight", seat=seat) == review.plain_data(whole.hindsight)


def test_each_piece_ranks_its_decision_among_the_costliest_so_far(client):
    def ranked(*weights):
        earlier = [{"index": 20 + at, "weight": weight} for at, weight in enumerate(weights)]
        piece = ask(client, "/piece", start=0, costliest=earlier)
        return [each["index"] for each in piece["costliest"]]

    assert ranked() == [each.index for each in review.review(DUCKED, "S").costliest] == [DUCK]
    assert ranked(0.1, 9, 0.1) == [21, DUCK, 20]
    assert ranked(7, 9, 8) == [21, 22, 20]


def test_a_card_that_the_coach_faults_and_the_expert_clears_is_said_to_be_both(client):
    # All South's cards are winners, so trumping partner's ace costs nothing.
    dealt = from_deal("classic", hands(".A.32. .3.54. AK..A. .2.76."), dealer="S", trumps="S")
    game = play(dealt, "H2 HA H3")
    assert coach_for(game.view("S")).mistake("SK")
    (cleared,) = analysed(client, game.play("SK"))[1]
    assert (cleared["verdict"], cleared["aside"]) == ("best", CLEARED)
    assert not any(each["aside"] for each in analysed(client, DUCKED)[1])


def test_a_piece_that_is_asked_for_again_is_not_worked_out_again(client, monkeypatch):
    first = ask(client, "/piece", start=0)
    monkeypatch.delattr(review, "judge")
    assert ask(client, "/piece", start=0) == first


def test_a_mistake_comes_with_the_better_card_its_cost_and_a_lesson_that_exists(client):
    decision = ask(client, "/piece", start=0)["decision"]
    assert (decision["index"], decision["verdict"]) == (DUCK, "mistake")
    assert (decision["better"] in ("ST", "SA"), decision["cost"]["tricks"] > 1) == (True, True)
    assert client.get(f"/lessons/{decision['lesson']['name']}").status_code == 200


def test_a_line_reaches_the_count_that_hindsight_claims(client):
    hindsight = ask(client, "/hindsight")
    assert hindsight["totals"][DUCK : DUCK + 2] == [3, 0]
    assert [change["index"] for change in hindsight["changes"]] == [0, DUCK]
    pages = ask(client, "/line", start=DUCK)["pages"]
    assert len(pages) == 1 + len(moves_of(DUCKED)) - DUCK
    assert [seat["tricks"] for seat in pages[-1]["scene"]["seats"]] == [3, 0, 0, 0]
    assert pages[-1]["texts"][-1].endswith("for your side: 3.")
    assert_well_worded([page["texts"] for page in pages])


@pytest.mark.parametrize("name", GAMES)
def test_every_games_chart_ends_on_the_count_that_the_table_shows(client, name):
    game = play_out(new_game(name, seed=2), steady=0.7)
    opened = ask(client, game=game)
    expected, _ = analysed(client, game, start=opened["moves"] - 5)
    last_card = opened["pages"][opened["moves"]]["scene"]
    ours = next(gauge for gauge in last_card["scoreboard"] if TRICKS.search(gauge["label"]))
    assert expected[-1] == int(ours["figures"][0][1].partition("/")[0])


def test_a_deal_that_everyone_passed_has_verdicts_but_no_chart_or_line(client):
    game = play(new_game("solo", seed=1), "pass pass pass pass")
    assert ask(client, game=game)["measure"] is None
    expected, decisions = analysed(client, game)
    assert (expected, len(decisions)) == ([None] * 5, 1)
    assert "no line" in refusal(client, "/line", deal=write_code(game.record()), start=0)


def test_a_deal_with_no_move_made_can_be_opened(client):
    game = positions_of(DUCKED)[0]
    assert len(ask(client, game=game)["pages"]) == 1
    assert ask(client, "/piece", game, start=0)["decision"] is None
    assert ask(client, "/hindsight", game)["totals"] == [1]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"deal": None}, "deal must be the code of a deal"),
        ({"deal": CODE[:-9]}, "damaged"),
        ({"deal": [CODE]}, "deal must be the code of a deal"),
        ({"seat": "P9"}, "P9"),
        ({"seat": {"S": 1}}, "seat"),
        ({"sate": "S"}, "sate"),
    ],
)
def test_every_route_names_what_is_wrong_with_a_request(client, wrong, cause):
    for part, more in ROUTES.items():
        assert cause in refusal(client, part, **{"deal": CODE} | more | wrong)


def test_a_start_outside_the_deal_is_refused_with_the_range(client):
    for part in ("/piece", "/line"):
        for start in (-1, 13, 10**30):
            assert "from 0 to 12" in refusal(client, part, deal=CODE, start=start)
        for start in (None, 1.5, True, "3", [0]):
            assert "start must be a whole number" in refusal(client, part, deal=CODE, start=start)
