import json

import pytest

import oddtrick
from oddtrick.app.deal_codes import read_code
from oddtrick.app.study import reviews
from oddtrick.app.tables import feed
from oddtrick.app.tables.deal_summary import export_deal
from oddtrick.bots.claims import result_is_certain
from oddtrick.rules.errors import OddtrickError
from tests.support.party import Party, as_sent
from tests.support.words import assert_well_worded


def blunder_on(party):
    """The last legal card is soon a mistake. Returns who made it."""
    while True:
        table = party.table
        seat = party.move(table.game.legal_moves[-1])
        if oddtrick.mistake(table.game.view(seat), table.game.legal_moves[-1]):
            return seat


@pytest.mark.parametrize("hints", [True, False])
def test_with_hints_off_a_mistake_is_told_only_once_the_deal_is_over(services, hints):
    party = Party(services, "SN", hints=hints)
    seat = blunder_on(party)
    frames = party.told(seat, None)["frames"]
    assert bool(party.remarks(seat, None, "mistake")) == hints
    assert any(frame.get("regrettable") for frame in frames) == hints
    party.finish_deal()
    assert party.remarks(seat, None, "mistake")
    assert party.told(seat, None)["tally"]["mistakes"]


def test_with_hints_off_neither_the_coach_nor_the_expert_can_be_asked(services):
    party = Party(services, "SN", hints=False)
    for ask in (services.tables.hint, services.tables.ask_expert):
        with pytest.raises(OddtrickError, match="Hints are off"):
            ask(party["S"])


def test_a_hint_is_for_whoever_asked(services):
    party = Party(services)
    version = services.tables.hint(party["S"]).table.version - 1
    assert [len(party.told(seat, version)["frames"]) for seat in ("S", "N", None)] == [1, 0, 0]


@pytest.mark.parametrize("tracker", [True, False])
def test_with_the_tracker_off_nothing_is_counted_for_anyone(services, tracker):
    party = Party(services, "SN", tracker=tracker)
    party.finish_deal()
    for seat in ("S", None):
        scene = party.told(seat, None)["frames"][-1]["scene"]
        shown_out = any(seat["shown_out"] for seat in scene["seats"])
        counted = "Trumps played" in json.dumps(scene)
        assert (bool(scene["tracker"]), shown_out, counted) == (tracker,) * 3


def test_a_certain_result_is_played_to_its_end(services):
    party = Party(services, "SN", options={"target_score": 1})
    while not result_is_certain(party.table.game.view(party.table.turn)):
        party.move()
    seat = party.table.turn
    assert not party.told(seat, None)["frames"][-1]["scene"]["can_play_out"]
    assert "play out" not in " ".join(party.remarks(seat, None))
    with pytest.raises(OddtrickError, match="played to its end"):
        services.tables.play_out(party[seat])


def test_a_stand_in_s_moves_are_not_the_person_s(services):
    party = Party(services, "SN")
    party.seat("S", "S", "random")
    party.finish_deal()
    message = party.told("S", None)
    assert not any(frame["mine"] for frame in message["frames"])
    first = next(frame for frame in message["frames"] if frame["kind"] == "move")
    assert first["announcement"].startswith("The computer moves for you. Ann plays the")
    assert (party.remarks("S", None, "mistake"), message["has_moved"]) == ([], False)
    assert (message["tally"]["mistakes"], message["tally"]["counts"]["deals"]) == ({}, 0)
    assert_well_worded(message["frames"])


def test_each_reader_is_told_truly_of_a_change_of_seat(services):
    party = Party(services, "SN")
    assert party.remarks("N") == []
    party.finish_deal()
    since = party.table.version
    party.seat("S", "E", "club"), party.seat("N", "N", "open"), party.join("N")
    party.seat("S", "N", "steady"), party.seat("N", "N", "me")
    assert party.remarks("N", since) == [
        "The computer takes East's seat, at the club player level.",
        "North's seat is open.",
        "You take North's seat.",
        "The computer is playing for you, at the steady level.",
        "You are playing again.",
    ]
    assert party.remarks("S", since) == party.remarks(None, since)
    assert party.remarks("S", since)[2:] == [
        "Someone takes North's seat.",
        "The computer is playing for North, at the steady level.",
        "North is playing again.",
    ]


def test_someone_who_sits_down_after_a_deal_is_not_credited_with_it(services):
    party = Party(services, "SN")
    party.finish_deal()
    party.seat("N", "N", "open"), party.join("N")
    message = party.told("N", None)
    assert (message["tally"], message["ending"], message["has_moved"]) == (None, None, False)
    assert "You play" not in json.dumps(message)
    services.tables.next_deal(party["N"])
    assert party.told("N")["frames"][-1]["scene"]["seats"][0]["name"] == "You"


def test_catching_up_draws_one_scene(services, monkeypatch):
    party, drawn, draw = Party(services, "SN"), [], feed.scene
    party.move(), party.move()
    monkeypatch.setattr(feed, "scene", lambda *a, **k: drawn.append(draw(*a, **k)) or drawn[-1])
    *earlier, last = party.told("S", None)["frames"]
    assert ({frame["scene"] for frame in earlier}, [last["scene"]]) == ({None}, as_sent(drawn))


def test_each_player_can_review_a_deal_once_it_is_over_and_after_a_rematch(services):
    party = Party(services, "SE", options={"target_score": 1})
    party.move()
    with pytest.raises(OddtrickError, match="wait until the deal is over"):
        export_deal(party["S"])
    party.finish_deal()
    played = party.table.game
    for seat in "SE":
        message = party.told(seat, None)
        ending, (line,) = message["ending"], message["match"]["sheet"]
        assert (line["deal"], line["seat"], ending["seat"]) == (ending["deal"], seat, seat)
        assert read_code(ending["deal"]).view(seat) == played.view(seat)
        assert reviews.open_review(reviews.ReviewRequest(ending["deal"], seat)).seat == seat
    services.tables.next_deal(party["S"])
    assert party.told("E")["match"]["previous"] == {"deal": ending["deal"], "seat": "E"}
    assert party.told(None)["match"]["previous"] is None
