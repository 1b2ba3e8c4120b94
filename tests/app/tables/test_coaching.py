"""The Coach at a table: second opinions, praise, signals, explanations and names."""

import json
import random
import re
from itertools import pairwise

import pytest

import oddtrick
from oddtrick.app.tables.coaching import last_cards
from oddtrick.app.tables.seat_access import SeatAccess
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import spoken_names
from oddtrick.coach.wording import worded
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import moves_of
from tests.app.tables.test_onlookers import begun_with, played_at, tables_through, told
from tests.support.club_positions import south_after
from tests.support.hidden_cards import cards_named, hidden_from, with_hidden_cards_redealt
from tests.support.party import Party, as_sent
from tests.support.positions import TWO_WINNERS, hands, positions
from tests.support.reviewed import NearExpert
from tests.support.seated import Seated
from tests.support.second_opinions import FORCE, FORCING, SLIP, beyond_hint
from tests.support.words import assert_well_worded

NOTHING = {"remark": None, "better": None}


@pytest.fixture(autouse=True)
def expert(services, search):
    services.expert = NearExpert(search)
    return services.expert


def shared_table(client, guest="Zoë", **body):
    """South and West, with South to move."""
    me = Seated.at_new_table(client, seats={"S": "me", "W": "open"}, **body)
    other = Seated(client, me.id, me.join("W", guest).json()["token"])
    if me.state["turn"] == "W":
        other.move()
    return me, other


def play_a_doubtful_card(services, me, other):
    """The first that is neither Hint's nor faulted by a rule. Returns its version."""
    while True:
        game = services.tables.load(me.id).game
        coach = coach_for(game.view(game.turn))
        doubtful = [c for c in game.legal_moves if not (coach.is_hints(c) or coach.mistake(c))]
        if game.turn == "S" and doubtful:
            version = me.state["version"] + 1
            me.move(doubtful[0])
            return version
        (me if game.turn == "S" else other).move(coach.advice.move)


def checkable(me):
    return [frame["version"] for frame in me.feed["frames"] if frame.get("checkable")]


def test_the_expert_faults_a_card_that_breaks_no_rule_and_the_table_stays_as_it_was(client):
    me = Seated.at_new_table(client, FORCING)
    state = me.move(SLIP)
    (version,) = checkable(me)
    answer = me.post("second-opinion", version=version).json()
    assert answer["better"] in FORCE
    assert answer["remark"]["kind"] == "mistake"
    assert re.match(r"The expert prefers the ♣[89] to your ♥2, by 0\.", answer["remark"]["text"])
    assert_well_worded(answer["remark"]["text"])
    assert (me.state, me.remarks("mistake")) == (state, [])
    assert SLIP in me.post("take-back").json()["hand"]


def test_hint_owns_up_to_a_clearly_better_card_unless_it_keeps_to_the_first_tips(client):
    game, right = beyond_hint()
    me = Seated.at_new_table(client, game)
    first_tips = me.post("hint", level="steady").json()["version"]
    assert me.post("second-opinion", version=first_tips).json() == NOTHING
    version = me.post("hint").json()["version"]
    assert checkable(me) == [version]
    answer = me.post("second-opinion").json()
    assert (answer["better"] in right, answer["remark"]["kind"]) == (True, "expert")


@pytest.mark.parametrize("level", ["club", "steady"])
def test_the_expert_is_not_asked_about_hints_card(client, level):
    game, _ = beyond_hint()
    me = Seated.at_new_table(client, game)
    me.move(oddtrick.hint(game.view("S"), level=level).move)
    assert checkable(me) == []
    assert me.post("second-opinion", version=2).json() == NOTHING


def test_the_expert_is_not_asked_about_a_card_that_a_rule_has_faulted(client):
    me = Seated.at_new_table(client, TWO_WINNERS)
    me.move("H2")
    assert (checkable(me), len(me.remarks("mistake"))) == ([], 1)


def test_a_busy_expert_is_passed_over_in_silence(client, search, expert):
    me = Seated.at_new_table(client, FORCING)
    me.move(SLIP)
    with search.made_to("start"):
        assert me.post("second-opinion", version=2).json() == NOTHING
    with expert._at_work:
        assert me.post("second-opinion", version=2).json() == NOTHING
    assert me.post("second-opinion", version=2).json() != NOTHING


def test_nobody_gets_an_opinion_on_anothers_card_or_on_an_unknown_version(client, services):
    me, guest = shared_table(client)
    version = play_a_doubtful_card(services, me, guest)
    assert (checkable(me), checkable(guest)) == ([version], [])
    assert guest.post("second-opinion", version=version).json() == NOTHING
    assert me.post("second-opinion", version=99).status_code == 409
    assert me.get("/last-cards?version=99").status_code == 409


def test_a_table_without_hints_gets_no_advice(client, services):
    me, guest = shared_table(client, settings={"hints": False})
    play_a_doubtful_card(services, me, guest)
    assert checkable(me) == []
    for answer in me.post("second-opinion"), me.get("/last-cards"):
        assert (answer.status_code, answer.json()["detail"]) == (
            422,
            "Hints are off at this table.",
        )


def play_hints(me, *, asking):
    while not (state := me.state)["deal_over"]:
        game = oddtrick.from_record(me.get("/deal").json()["record"])
        if asking:
            me.post("hint")
        me.move(oddtrick.hint(game.view(state["seat"])).move)


def test_leading_a_winner_earns_no_praise():
    held = hands("AK.AQ8652.T7.QT4 QJT9.KJT.AKQ.AKJ 876.974.J98.9875 5432.3.65432.632", "SWNE")
    coach = coach_for(oddtrick.from_deal("classic", held, dealer="E", trumps="C").view("S"))
    assert (coach.advice.move, coach.first_tips.move, coach.praise("SK")) == ("SK", "H6", "")


@pytest.mark.long
def test_praise_comes_once_in_a_deal_and_never_for_a_card_that_hint_gave(client):
    def chances(game):
        turns = (each.view("S") for each in positions_at_table(game) if each.turn == "S")
        return sum(bool(coach_for(view).praise(oddtrick.hint(view).move)) for view in turns)

    def positions_at_table(game):
        while game.turn:
            yield game
            level = "club" if game.turn in "NS" else "steady"
            game = game.play(oddtrick.bot(level).advise(game.view(game.turn)).move)

    deal = next(g for seed in range(50) if chances(g := oddtrick.new_game(seed=seed)) > 1)
    for asking in (False, True):
        me = Seated.at_new_table(client, deal)
        play_hints(me, asking=asking)
        assert len(me.remarks("praise")) == (not asking)


@pytest.mark.parametrize(("partner", "told_of"), [("club", 1), ("random", 0)])
def test_partners_call_is_pointed_out_unless_partner_plays_at_random(services, partner, told_of):
    game = south_after("432.AK4.9765.876", "HA H3 H7 H5 HK H6 H2 H8")
    table = begun_with(Party(services, "SW").table, game)
    table = table.after({"kind": "seat", "seat": "N", "player": {"kind": partner}})
    table = played_at(table, [move for _, move in moves_of(game)])
    for seat, count in ("S", told_of), ("W", 0), (None, 0):
        frames = told(services, table, seat, 0)["frames"]
        said = [r["text"] for frame in frames for r in frame["remarks"] if r["kind"] == "signal"]
        assert [worded(text, "club") for text in said] == count * [
            "North played the ♥7 and then the ♥2. High, then low, may be a call for trumps. "
            "If so, lead a trump when you are next on lead."
        ]


@pytest.mark.parametrize("name", GAMES)
def test_last_cards_are_explained_from_the_askers_view_alone(services, name):
    chance, explained = random.Random(1), 0
    for table in list(tables_through(services, oddtrick.new_game(name, seed=3)))[2::7]:
        seat = table.game.seats[table.version % 2]
        answer = as_sent(last_cards(SeatAccess(table, seat), None))
        played = dict(table.game.view(seat).played)
        assert {each["seat"]: each["card"] for each in answer["cards"]} == played
        assert_well_worded(answer, name)
        text = json.dumps(answer, ensure_ascii=False)
        assert not cards_named(text, hidden_from(table.game, seat))
        other = with_hidden_cards_redealt(table.game, seat, chance)
        twin = played_at(begun_with(table, other), [move for _, move in moves_of(other)])
        assert as_sent(last_cards(SeatAccess(twin, seat), None)) == answer
        explained += len(played)
    assert explained


def test_last_cards_are_those_of_the_version_that_the_page_shows(client):
    me = Seated.at_new_table(client, FORCING)
    me.move(SLIP)
    assert me.get("/last-cards?version=1").json() == {"cards": []}
    assert [each["card"] for each in me.get("/last-cards?version=2").json()["cards"]] == [SLIP]
    assert len(me.get("/last-cards").json()["cards"]) == 4


@pytest.mark.parametrize("name", GAMES)
def test_a_basic_rule_is_said_once_in_a_deal(name):
    basics = r"[Aa] trump beats|could not win|counts for you too|counts against|In downtown, the"
    found = []
    for seed in range(4):
        views = [game.view(game.seats[0]) for game in positions(oddtrick.new_game(name, seed=seed))]
        remarks = (coach_for(now).remarks(then) for then, now in pairwise(views))
        said = re.findall(basics, " ".join(text for each in remarks for _, text in each))
        assert len(said) == len(set(said))
        found += said
    assert found


def test_at_a_shared_table_the_coach_uses_names_which_are_never_markup(client):
    me, guest = shared_table(client, "[[a|b]] ♠A", name="Ann")
    me.move()
    guest.move()
    for reader, said in (guest, "Ann plays the"), (me, "((a¦b)) ♤A plays the"):
        assert any(each.get("announcement", "").startswith(said) for each in reader.feed["frames"])


def test_a_name_that_could_mislead_is_given_its_seat():
    typed = {"N": "you", "E": "Al", "S": "al", "W": "North", "P1": "Bo\u202e", "P2": ""}
    assert spoken_names(typed) == {
        "N": "you (North)",
        "E": "Al (East)",
        "S": "al (South)",
        "W": "North (West)",
        "P1": "Bo",
    }
