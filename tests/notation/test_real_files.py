"""Files that other programs wrote."""

import re

import pytest

import oddtrick
from tests.support.paths import PUBLIC_DATA, SAMPLES
from tests.support.solved_deals import OWN_DEALS, solved_deals

FOLDER = PUBLIC_DATA / "pbn"

needs_data = pytest.mark.skipif(not FOLDER.is_dir(), reason="the public PBN files are absent")


def by_number(name):
    deals = oddtrick.read_deals(FOLDER / f"{name}.pbn")
    assert deals.problems == []
    return {deal.number: deal for deal in deals}


def test_endplays_export_has_the_hands_plays_and_results_that_dds_was_given():
    deals, known = oddtrick.read_deals(SAMPLES / "endplay.pbn"), list(solved_deals(OWN_DEALS))
    assert (deals.problems, len(deals)) == ([], 14)
    for deal, (start, _, cards, trace) in zip(deals, known, strict=True):
        assert deal.plays == cards
        assert {s: set(hand) for s, hand in deal.hands.items()} == {
            seat: set(start.view(seat).hand) for seat in "NESW"
        }
        game, notes = deal.replay()
        assert (game.trumps, deal.leader, len(notes)) == (start.trumps, start.turn, 0)
        declarers = "EW" if start.turn in "NS" else "NS"
        assert sum(game.tricks[seat] for seat in declarers) == trace[-1]


@needs_data
def test_a_clean_export_stops_early():
    deals = by_number("endplay_example1").values()
    assert [(deal.leader, len(deal.plays)) for deal in deals] == [("W", 12), ("E", 16)]


@needs_data
def test_a_tournaments_plays_are_all_legal_and_match_its_results():
    name = "endplay_example2_realbridge"
    deals = list(by_number(name).values())
    results = re.findall(r'\[Result "(.*)"\]', (FOLDER / f"{name}.pbn").read_text("latin-1"))
    played = [pair for pair in zip(deals, results, strict=True) if pair[0].plays]
    replays = [(deal.replay(), result) for deal, result in played]
    assert (len(deals), len(played)) == (299, 278)
    assert not any(replay.notes for replay, _ in replays)
    finished = [(game, int(result)) for (game, _), result in replays if game.deal_over]
    assert len(finished) == 64
    for game, result in finished:
        assert sum(game.tricks[seat] for seat in ("NS" if game.dealer in "NS" else "EW")) == result


@needs_data
def test_a_long_header_is_no_game():
    deals = by_number("bridgecomposer_crlf")
    assert list(deals) == [1, 2, 3]
    assert [(len(deal.hands["W"]), deal.plays) for deal in deals.values()] == [(13, [])] * 3


@needs_data
def test_the_verifiers_first_file_has_nine_deals_and_marked_irregularities():
    deals = by_number("verifier_correct_10")
    assert list(deals) == [1, 2, 3, 25, 27, 28, 29, 30, 31]
    assert len(deals[1].plays) == 25
    assert deals[2].plays == deals[1].plays
    assert deals[3].plays[4:12] == ["CK", "C5", "C2", "S5", "S7", "S2", "H6", "C6"]


@needs_data
def test_the_verifiers_second_file_inherits_continues_and_has_an_ending():
    deals = by_number("verifier_correct_20")
    assert set(range(1, 47)) - set(deals) == {17, 18, 19, 21, 22, 23}
    assert deals[15].title == "Autumn regional, 1980.10.24, board 15"
    assert [len(deals[number].plays) for number in (25, 26, 27, 28)] == [40, 0, 15, 13]
    assert (len(deals[31].hands["N"]), deals[31].trumps, len(deals[31].plays)) == (12, "H", 20)


@needs_data
def test_tricksters_tests_have_short_rows_and_two_wrong_cards():
    deals = oddtrick.read_deals(FOLDER / "trickster_defensive_play.pbn")
    assert len(deals) == 44
    assert [problem.partition(", but")[0] for problem in deals.problems] == [
        "Game 4, line 42: West plays S8",
        "Game 10, line 97: West plays H4",
    ]
    assert deals[0].plays == ["H2", "H9", "H6", "HA", "S5", "H3", "SK", "SA", "SQ"]
