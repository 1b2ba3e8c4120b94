from functools import partial

import pytest

from oddtrick.app.errors import Conflict, NotAllowed, TooMany, WrongToken
from oddtrick.app.tables import quotas, seating
from oddtrick.bots.levels import BOTS
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.services import ServerServices
from tests.support.party import Party
from tests.support.racing import winners_of
from tests.support.stand_in import eventually, unsteady_move

ANY_BOT = list(BOTS)


def choices(party, by, present):
    """For each seat, in the order N, E, S, W."""
    return [seat["choices"] for seat in party.told(by, present=present)["company"]["seats"]]


def test_play_starts_once_the_last_seat_is_taken(services):
    party = Party(services, "S", late="NE")
    party.join("N")
    with pytest.raises(OddtrickError, match="once every seat is taken"):
        services.tables.move(party["S"], party.table.game.legal_moves[0])
    party.seat("S", "E", "club")
    assert (party.move(), party.table.turn) == ("S", "N")


def test_of_racing_claims_on_a_seat_exactly_one_wins(services):
    party = Party(services, "S", late="N")
    claims = [
        partial(ServerServices(services.log).tables.join, party.id, "N", name) for name in "ABCD"
    ]
    (token,) = filter(None, winners_of(*claims))
    assert (services.tables.access(party.id, token).seat, party.table.version) == ("N", 2)


def test_racing_claims_on_different_seats_all_win(services):
    party = Party(services, "S", late="NEW")
    tokens = winners_of(
        *(partial(ServerServices(services.log).tables.join, party.id, seat, "A") for seat in "NEW")
    )
    assert [services.tables.access(party.id, token).seat for token in tokens] == list("NEW")


def test_in_mid_deal_the_host_can_only_seat_bots_and_not_for_someone_who_is_here(services):
    party = Party(services, "SNE")
    assert choices(party, "S", present="SN") == [[], ANY_BOT, ["me", *ANY_BOT], ANY_BOT]
    assert choices(party, "N", present="SN") == [["me", *ANY_BOT], [], [], []]


def test_a_guest_can_keep_play_going_while_the_host_is_away(services):
    party = Party(services, "SNE")
    assert choices(party, "N", present="N") == [["me", *ANY_BOT], ANY_BOT, ANY_BOT, []]
    party.finish_deal()
    party.seat("E", "E", "open")
    with pytest.raises(OddtrickError, match="once every seat is taken"):
        services.tables.next_deal(party["N"])
    party.seat("N", "E", "steady"), party.seat("N", "S", "steady")
    assert services.tables.next_deal(party["N"]).table.turn == "N"


def test_before_play_only_the_host_gives_away_an_open_seat(services):
    party = Party(services, "SN", late="E")
    with pytest.raises(NotAllowed, match="Only the host"):
        party.seat("N", "E", "steady")
    with pytest.raises(NotAllowed, match="not your seat"):
        party.seat("S", "N", "me")
    with pytest.raises(OddtrickError, match="host's seat cannot be opened"):
        party.seat("S", "S", "open")


def test_whoever_leaves_before_play_loses_their_token_and_what_they_saw(services):
    party = Party(services, "SN", late="E")
    seen = party.table.game.view("N").hand
    party.seat("S", "N", "open")
    with pytest.raises(WrongToken):
        party["N"]
    party.join("N")
    assert party.table.game.view("N").hand == seen  # so leaving is no way to choose a hand
    party.join("E")
    assert party.table.game.view("N").hand != seen
    assert "dealt again" in party.remarks("S")[0]
    dealt = party.table.game
    assert party.seat("N", "N", "club").game == dealt


def test_a_guest_who_moves_keeps_their_token_and_is_not_said_to_have_left(services):
    party = Party(services, "SN", late="EW")
    seen, code = party.table.game.view("N").hand, party.table.short_code
    party.seat("N", "E", "me"), party.seat("N", "E", "me")
    assert (party["N"].seat, party.table.players["N"].kind) == ("E", "open")
    assert (party.table.short_code, party.table.invitation) == (code, None)
    with pytest.raises(OddtrickError, match="host's seat cannot be opened"):
        party.seat("S", "W", "me")
    party.seat("S", "N", "club"), party.seat("S", "W", "club")
    assert party.table.game.view("N").hand != seen
    assert party.remarks("S") == [
        "The seats changed, so the cards are dealt again: nobody has seen another's hand."
    ]


def test_a_change_that_is_sent_again_does_not_unseat_whoever_has_sat_down_since(services):
    party = Party(services, "SN", late="E")
    again = partial(services.tables.change_seat, seat="W", kind="open", version=party.table.version)
    assert again(party["S"]) == again(party["S"])
    party.join("W")
    with pytest.raises(Conflict, match="has changed since"):
        again(party["S"])
    assert party["W"].seat == "W"


def test_a_guest_cannot_stay_by_using_up_their_seat_s_changes(services, monkeypatch):
    monkeypatch.setattr(quotas, "CHANGES_PER_SEAT", 1)
    party = Party(services, "SN", late="E")
    assert party.seat("S", "N", "open").players["N"].kind == "open"
    party.join("N")
    with pytest.raises(TooMany, match="remove a guest"):
        party.seat("S", "N", "open")


def test_a_stand_in_plays_until_the_person_takes_the_seat_back(services):
    party = Party(services, "SN")
    assert party.seat("N", "S", "steady").turn == "N"
    party.seat("S", "S", "me")
    while party.move() != "S":
        pass
    made_by = [step.event.get("by") for step in party.table.steps_by("S", "move")]
    assert (made_by[0], made_by[-1]) == ("stand_in", None)


def test_the_expert_can_stand_in_and_its_move_is_dropped_if_the_person_returns(services, search):
    party = Party(services, "SN")
    with services.running():
        with search.made_to("think"):
            party.seat("S", "S", "expert")
            search.wait_until_held()
            with pytest.raises(OddtrickError, match="Take it back first"):
                party.move()
            party.seat("S", "S", "me"), party.move()
        expected = unsteady_move(party.table.game.view("N"))
        party.seat("N", "N", "expert")
        (step,) = eventually(lambda: party.table.steps_by("N", "move"))[:1]
    assert (step.event["move"], step.event["by"]) == (expected, "stand_in")
    assert ["by" in step.event for step in party.table.steps_by("S", "move")] == [False]


def test_a_seat_cannot_be_changed_without_end_but_can_always_go_to_a_bot(services, monkeypatch):
    monkeypatch.setattr(quotas, "CHANGES_PER_SEAT", 2)
    party = Party(services, "SN")
    for _ in range(2):
        party.seat("N", "N", "club"), party.seat("N", "N", "me")
    assert seating.choices(party["S"], "N", ()) == ANY_BOT
    party.seat("S", "N", "steady")
    with pytest.raises(TooMany, match="take your seat back 2 times in one deal"):
        party.seat("N", "N", "me")
    party.finish_deal(), services.tables.next_deal(party["S"])
    assert not party.seat("N", "N", "me").players["N"].stand_in


def test_a_host_cannot_keep_someone_out_by_using_up_their_seat_s_changes(services, monkeypatch):
    monkeypatch.setattr(quotas, "CHANGES_PER_SEAT", 3)  # joining is the first
    party = Party(services, "SW")
    party.seat("S", "W", "club"), party.seat("S", "W", "random")
    with pytest.raises(TooMany, match="change a seat 3 times in one deal"):
        party.seat("S", "W", "club")
    assert not party.seat("W", "W", "me").players["W"].stand_in


def test_a_rematch_keeps_the_seats_the_settings_and_the_code(services):
    party = Party(services, "SE", options={"target_score": 1}, hints=False, timer=30)
    party.finish_deal()
    before = party.table
    after = services.tables.next_deal(party["E"]).table
    assert (before.game.winners != (), after.game.winners) == (True, ())
    assert (after.players, after.settings) == (before.players, before.settings)
    assert services.log.table_with_code(after.short_code) == party.id
    assert ServerServices(services.log).tables.shared_table(party.id) == after
