"""What must hold in every game, under any options, however it is played."""

import itertools
import json
import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oddtrick
from oddtrick.bots.claims import result_is_certain
from oddtrick.rules.cards import JOKERS, NAME_TRUMPS, PACK
from oddtrick.rules.frozen import FrozenDict
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import deal_record, deals_of, moves_of, positions_of
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.options import options_for
from tests.support.playthroughs import path_of, playthrough
from tests.support.positions import play_out, positions

WORDS = "pass prop cop solo misere slam 1up 3down 4nt 7nt 8up uptown knock blind".split()  # noqa: SIM905
MOVES = (*PACK, *JOKERS, *NAME_TRUMPS, *WORDS)
LONGEST_DEAL = 70


def assert_cards_are_conserved(game):
    views = [game.view(seat) for seat in game.seats]
    dealt = game.record()["deals"][-1]
    assert sorted(sum(dealt["hands"].values(), dealt.get("stock", []))) == sorted(views[0].pack)
    located = Counter(card for _, card in views[0].played)
    located.update(card for view in views for card in view.hand)
    located.update({card for view in views for card in view.set_aside})
    assert set(located.values()) <= {1}
    held = sum(views[0].hand_sizes.values())
    face_down = len(dealt.get("stock", [])) + sum(map(len, dealt["hands"].values())) - held
    assert 0 <= face_down - len(views[0].played) <= len(dealt.get("stock", []))


def assert_only_legal_moves_are_accepted(game, chance):
    for move in game.legal_moves:
        game.play(move)
    for move in {*chance.sample(MOVES, 8)} - {*game.legal_moves}:
        with pytest.raises(oddtrick.IllegalMove):
            game.play(move)


def assert_hidden_cards_change_no_view(game, seat, seed):
    view = game.view(seat)
    hidden = hidden_from(game, seat)
    assert not cards_named(repr(view), hidden)
    record = game.record()
    pairs = itertools.combinations(sorted(hidden.intersection(view.pack)), 2)
    # Two cards of one suit can change places without making any move illegal.
    if pairs := [pair for pair in pairs if pair[0][0] == pair[1][0]]:
        one, other = random.Random(seed).choice(pairs)
        swap = {f'"{one}"': f'"{other}"', f'"{other}"': f'"{one}"'}
        deal = re.sub("|".join(swap), lambda card: swap[card[0]], json.dumps(record["deals"][-1]))
        record["deals"][-1] = json.loads(deal)
        assert oddtrick.from_record(record).view(seat) == view
    redealt = oddtrick.sample(view, seed)
    assert redealt.view(seat) == view
    assert oddtrick.from_record(redealt.record()) == redealt


def assert_scores_balance(game):
    view = game.view(game.seats[0])
    for seat in game.seats:
        gained = sum(award.points for award in view.outcome.awards if seat in award.seats)
        assert game.scores[seat] == pytest.approx(view.opening.scores[seat] + gained)
    assert sum(game.tricks.values()) == len(view.past_tricks)
    if view.game == "solo":
        assert sum(game.scores.values()) == pytest.approx(0)


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=25)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_a_match_keeps_the_rules(name, data, seed):
    chance = random.Random(seed)
    game = oddtrick.new_game(name, seed=seed, **data.draw(options_for(name)))
    for _ in range(7 if name == "knockout" else 3):
        start = game
        for moves, game in enumerate(positions(start, chance.random())):
            assert moves <= LONGEST_DEAL
            assert bool(game.legal_moves) == bool(game.turn) != game.deal_over
            if moves < 6 or game.deal_over or chance.random() < 0.15:
                assert_cards_are_conserved(game)
                assert_only_legal_moves_are_accepted(game, chance)
                assert_hidden_cards_change_no_view(game, chance.choice(game.seats), seed)
        assert_scores_balance(game)
        assert oddtrick.from_record(json.loads(json.dumps(game.record()))) == game
        if game.winners:
            break
        game = game.next_deal()


def first_certain(start, seed):
    """Random bids end in a slam that fails at once, so most moves are `steady`'s."""
    for _ in range(3):
        for game in positions(start, seed, steady=0.9):
            if game.turn and result_is_certain(game.view(game.turn)):
                return game
        if game.winners:
            break
        start = game.next_deal()
    return None


def what_hangs_on(end):
    """The result of a deal, without the points by which a game was won."""
    outcome = end.view(end.seats[0]).outcome
    if "dog" in end.counters:
        return end.winners, end.counters["cards"], end.counters["dog"], outcome.won_by
    games = end.counters.get("games", FrozenDict())
    return (end.winners, games) if end.winners or any(games.values()) else end.scores


@pytest.mark.parametrize("name", GAMES)
def test_a_result_called_certain_is_the_same_whatever_follows(name):
    checked = []

    def check(options, seed):
        if game := first_certain(oddtrick.new_game(name, seed=seed, **options), seed):
            assert len({what_hangs_on(play_out(game, n)) for n in range(6)}) == 1
            checked.append(game)

    settings(max_examples=15)(given(options_for(name), st.integers(0, 10**6))(check))()
    for seed in range(300):  # in some games such a position is rare
        if len(checked) < 10:
            check({"players": 2} if name == "knockout" else {}, seed)
    assert len(checked) >= 10


@pytest.mark.parametrize("name", GAMES)
def test_the_recorded_playthrough_is_played_again_move_for_move(name):
    recorded = path_of(name).read_text("utf-8")
    assert playthrough(name, recorded).splitlines() == recorded.splitlines()


@pytest.mark.parametrize("name", GAMES)
def test_one_deal_of_a_match_stands_alone_with_its_moves_and_its_score(name):
    steady, game = oddtrick.bot("steady"), oddtrick.new_game(name, seed=3)
    while game.turn:
        game = game.play(steady.advise(game.view(game.turn)).move)
    if not game.winners:
        game = game.next_deal()
        game = game.play(game.legal_moves[0])
    alone = oddtrick.from_record(deal_record(game))
    assert deals_of(alone) == [alone]
    assert [alone.view(seat) for seat in game.seats] == [game.view(seat) for seat in game.seats]
    *before, last = positions_of(game)
    assert last == game
    assert [position.turn for position in before] == [seat for seat, _ in moves_of(game)]
