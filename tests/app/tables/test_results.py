"""A deal's result: its figures, and each moment's sentence against the cards really held."""

import random
import re
from dataclasses import replace

import pytest

import oddtrick
from oddtrick.app.scenes.scene import scene
from oddtrick.app.tables.table import TableSettings
from oddtrick.coach.coaches import coach_for
from oddtrick.coach.speaker import Voice, seat_name
from oddtrick.coach.wording import face, singular, worded
from oddtrick.games.classic.coach.drive import DriveCoach, DriveHand
from oddtrick.rules.cards import JOKERS, PACK, is_card
from oddtrick.rules.registry import GAMES
from tests.app.tables.test_onlookers import played_at, tables_through, told
from tests.support.hidden_cards import cards_named, hidden_from
from tests.support.positions import SEVEN_TRUMPS, play_out, positions
from tests.support.words import assert_well_worded

CARDS = {face(card): card for card in PACK + JOKERS}
CARD = "|".join(CARDS)
DEALS = {
    "classic": [{}, {"trump_mode": "rotate"}],
    "german": [{}, {"scoring": "all_26", "free_play_in_phase_one": True}],
    "minnesota": [{}],
    "solo": [{"all_pass": "general_misere"}, {"solo_target": "exact"}],
    "bid": [{}],
    "knockout": [{"players": 2}, {"players": 7, "dogs_life": True}],
}


def result_of(game, seat, voice=Voice.YOU):
    return scene(coach_for(game.view(seat), voice), {}).result


def check_fact(moment, line, listener):
    """`line` is every position of the deal. Returns the kind of fact."""
    end = line[-1].view(line[-1].seats[0])
    order, number = end.order, int(moment.when.split()[-1])
    trick, text = end.past_tricks[number - 1], worded(moment.text, "club")
    owners = {card: seat for seat, card in trick.plays}
    seat, led = owners[moment.card], order.suit_led(trick.plays)
    side = end.side_of(seat)
    then = [game for game in line if len(game.view(seat).past_tricks) == number - 1][-1]
    named = [CARDS[found] for found in re.findall(CARD, text)]
    assert named[0] == moment.card
    assert text.startswith("You" if seat == listener else seat_name(seat))
    for name, shown in re.findall(rf"(Player \d|\w+)'s ({CARD})", text):
        assert seat_name(owners[CARDS[shown]]) == name
    kind = re.search("overruffed|ruffed|captured|still held|nobody|run|got rid|under|that", text)[0]
    assert (trick.winner == seat) == (kind not in ("got rid", "under"))
    match kind:
        case "ruffed" | "overruffed":
            assert order.is_trump(moment.card)
            assert led != order.trumps
            assert order.is_trump(named[1]) == (kind == "overruffed")
            assert trick.cards.index(named[1]) < trick.cards.index(moment.card)
            assert owners[named[1]] not in side
        case "captured":
            assert order.suit(named[1]) == order.suit(moment.card)
            assert owners[named[1]] not in side
        case "still held":
            (holder,) = (s for s in end.seats if named[1] in then.view(s).hand)
            assert holder not in side
            assert f"{seat_name(holder)} still" in text
            assert order.beats(named[1], moment.card)
        case "nobody":
            assert text.endswith(f"{singular(led)}.")
            assert order.of_suit(trick.cards, led) == (moment.card,)
            assert not any(order.of_suit(then.view(s).hand, led) for s in end.seats if s != seat)
        case "run":
            size = int(re.search(r"run of (\d+)", text)[1])
            wins = [False, *(each.winner == seat for each in end.past_tricks), False]
            assert wins[number - 1 : number + size + 1] == [False, *[True] * size, False]
        case "got rid":
            assert trick.winner not in side
            assert ("under" in text) == (order.suit(moment.card) == led)
        case "under":
            assert (trick, set(end.outcome.won_by)) == (end.past_tricks[-1], set(side))
        case "that":
            check_decider(text, end, side, number)
    return kind


def check_decider(text, end, side, number):
    winners = [trick.winner in side for trick in end.past_tricks]
    so_far, lost_at_most = sum(winners[:number]), len(winners) - sum(winners[:number])
    if end.game == "knockout":
        won = "won the game" in text
        assert (so_far, end.outcome.winners) == ((len(winners), side) if won else (1, ()))
        return
    assert set(side) == set(end.outcome.won_by)
    if end.game == "german":
        scoring = 26 if end.options["scoring"] == "all_26" else 13
        assert sum(winners[26 - scoring : number]) == scoring // 2 + 1
    elif end.game == "bid":
        needed = 6 + end.details.level
        assert so_far + 1 == needed if "made" in text else lost_at_most + 1 == needed - 1
    elif end.game == "solo":
        needed = {"prop": 8, "solo": 5, "slam": 13}.get(end.details.bid, 9)
        assert so_far == (needed if "made" in text else 14 - needed)
    else:
        assert so_far == 7


@pytest.mark.parametrize("name", GAMES)
def test_every_fact_is_true_and_they_vary(name):
    kinds = set()
    for seed in range(16):
        options = DEALS[name][seed % len(DEALS[name])]
        game = oddtrick.new_game(name, seed=seed, **options)
        for _ in range(4 if name == "knockout" else 1):
            line = list(positions(game, seed, 0.8))
            game = line[-1]
            for listener in (*game.seats, None):
                voice = Voice.YOU if listener else Voice.BY_NAME
                for moment in result_of(game, listener or game.seats[0], voice).moments:
                    kinds.add(check_fact(moment, line, listener))
                    assert_well_worded([moment.when, moment.text], name)
                    assert not cards_named(moment.text, hidden_from(game, listener))
                    assert len(worded(moment.text, "plain")) <= 75
            if game.winners:
                break
            game = game.next_deal()
    assert len(kinds) >= 4, kinds


def played_unevenly(services, name, seed):
    """A finished table of people, who follow Hint but for some moves at random."""
    table, chance = (
        next(tables_through(services, oddtrick.new_game(name, seed=seed))),
        random.Random(seed),
    )
    while turn := table.game.turn:
        hinted = oddtrick.hint(table.game.view(turn)).move
        table = played_at(
            table, [hinted if chance.random() < 0.7 else chance.choice(table.game.legal_moves)]
        )
    return table


def moments_at(services, table, seat, since=None):
    return told(services, table, seat, since)["frames"][-1]["scene"]["result"]["moments"]


@pytest.mark.parametrize("name", GAMES)
def test_the_moments_are_what_the_coach_said_and_a_reload_gets_the_same(services, name):
    table, kinds = played_unevenly(services, name, 6), set()
    moves = {step.version: step.event["move"] for step in table.moves}
    for seat in table.game.seats:
        frames = told(services, table, seat, 0)["frames"]
        moments = frames[-1]["scene"]["result"]["moments"]
        assert moments == moments_at(services, table, seat)
        assert_well_worded([moment["text"] for moment in moments], name)
        for kind in ("praise", "mistake"):
            said = [f for f in frames if any(r["kind"] == kind for r in f["remarks"])][:1]
            first = [(f["when"], m if is_card(m := moves[f["version"]]) else None) for f in said]
            assert [(m["when"], m["card"]) for m in moments if m["kind"] == kind] == first
            kinds.update([kind] * len(first))
    assert kinds


def test_with_no_hints_or_no_seat_there_are_only_facts(services):
    table = played_unevenly(services, "classic", 5)

    def kinds(table, seats):
        return {moment["kind"] for seat in seats for moment in moments_at(services, table, seat)}

    assert kinds(table, "NESW") >= {"praise", "mistake"}
    assert kinds(table, [None]) == {"fact"}
    assert kinds(replace(table, settings=TableSettings(hints=False)), "NESW") == {"fact"}


def rows(result):
    return [(s.name, s.side, s.before, s.after, s.note) for s in result.standing.sides]


def test_each_game_of_a_rubber_moves_from_nothing():
    game = oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S", rubber=True, target_score=1)
    game = play_out(game)
    assert rows(result_of(game, "W")) == [("Us", 0, 0, 0, ""), ("Them", 1, 0, 1, "+1")]
    assert result_of(game, "W").standing.label == "Points, to 1 · games 0–1"
    second = result_of(play_out(game.next_deal()), "S", Voice.BY_NAME).standing
    assert [(side.name, side.before) for side in second.sides] == [("N–S", 0), ("E–W", 0)]


@pytest.mark.parametrize("name", ["bid", "solo", "minnesota"])
def test_points_move_from_where_the_last_deal_left_them(name):
    options = {"deals": 8, "overtrick_value": 1 / 6} if name == "solo" else {}
    deals = (play_out(oddtrick.new_game(name, seed=n, **options), n, 0.8) for n in range(20))
    first = next(g for g in deals if min(g.view("S").scores.values()) < 0 and not g.winners)
    second = play_out(first.next_deal(), 1, 0.8)
    for side in result_of(second, "S").standing.sides:
        scores = [game.view("S").scores[side.seats[0]] for game in (first, second)]
        assert [side.before, side.after] == scores
        assert [text.startswith("−") for text in side.figures] == [n < 0 for n in scores]


def test_where_there_are_no_points_the_tricks_move():
    german = play_out(oddtrick.new_game("german", seed=1))
    standing = result_of(german, "S").standing
    assert (standing.length, sum(side.after for side in standing.sides)) == (7, 13)
    knockout = play_out(oddtrick.new_game("knockout", seed=1, players=7))
    won = list(knockout.tricks.values())
    assert [row[1:] for row in rows(result_of(knockout, "P1"))] == [
        (side, 0, tricks, "" if tricks else "out") for side, tricks in enumerate(won)
    ]


def test_in_a_drive_the_total_moves():
    game = play_out(oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S"))
    coach = DriveCoach(game.view("S"), DriveHand("id", 3, 12, 1, 15, {}))
    assert rows(scene(coach, {}).result) == [("You", 0, 15, 22, "+7")]
