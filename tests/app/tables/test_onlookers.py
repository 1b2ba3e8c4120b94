"""What is public, over whole deals of every game."""

import json
import random
import re
from dataclasses import replace

import pytest

import oddtrick
from oddtrick.app.tables.feed import feed
from oddtrick.app.tables.table import Table
from oddtrick.rules.registry import GAMES
from oddtrick.rules.starting import moves_of, public_view
from tests.support.hidden_cards import cards_named, hidden_from, with_hidden_cards_redealt
from tests.support.knockout_deals import later_deal
from tests.support.party import Party, as_sent
from tests.support.words import assert_well_worded, texts_in

# Each game, with the opening moves and options under which it hides most, or shows most.
DEALS = {
    "classic": ("classic", {}, []),
    "german": ("german", {}, []),
    "minnesota": ("minnesota", {}, []),
    "a kitty in private": ("bid", {}, ["pass", "pass", "4nt", "pass"]),
    "a sported kitty": ("bid", {}, ["pass", "pass", "7up", "pass"]),
    "misere ouverte": ("solo", {}, ["pass", "pass", "misere_ouverte", "pass"]),
    "knockout": ("knockout", {"players": 3}, []),
}


def told(services, table, seat, since):
    """All but who is at the table."""
    return as_sent(feed(services.tables, table, seat, since)) | {"company": None}


def played_at(table, moves):
    for move in moves:
        table = table.after({"kind": "move", "seat": table.game.turn, "move": move})
    return table


def begun_with(table, game):
    """The same people, at the start of the game's current deal."""
    record = game.record()
    record["deals"][-1]["moves"] = []
    first = table.steps[0].event | {"record": record}
    return replace(Table.start(table.id, 1, first), players=table.players)


def tables_through(services, game, opening=()):
    """A table of people before each move of the game's current deal, and at its end."""
    party = Party(services, game.seats, game.record()["game"], dict(game.options))
    table, opening = begun_with(party.table, game), list(opening)
    table = replace(table, steps=(table.steps[0]._replace(players=table.players),))
    yield table
    while turn := table.game.turn:
        steady = oddtrick.bot("steady").advise(table.game.view(turn)).move
        yield (table := played_at(table, [opening.pop(0) if opening else steady]))


@pytest.fixture(params=[*DEALS, "a blind dog"])
def tables(request, services):
    if request.param not in DEALS:
        return list(tables_through(services, later_deal("A... 2.34.. .5.6.7", blind="P1")))
    name, options, opening = DEALS[request.param]
    return list(tables_through(services, oddtrick.new_game(name, seed=3, **options), opening))


def test_every_game_is_tried():
    assert {name for name, _, _ in DEALS.values()} == set(GAMES)


def test_no_message_names_a_card_that_is_hidden_from_its_reader(services, tables):
    for table in tables:
        seats = table.game.seats
        for seat in (None, seats[0], seats[table.version % len(seats)]):
            message = told(services, table, seat, table.version - 1)
            text = json.dumps(message, ensure_ascii=False)
            assert not cards_named(text, hidden_from(table.game, seat))
            assert table.game.deal_over or '"deal": ' not in text  # the field for a deal's code


def test_redealing_the_hidden_cards_changes_nothing_that_an_onlooker_is_sent(services, tables):
    chance, changed = random.Random(1), 0
    for table in (*tables[:12:3], tables[len(tables) // 2], tables[-1]):
        other = with_hidden_cards_redealt(table.game, None, chance)
        changed += other != table.game
        assert public_view(other) == public_view(table.game)
        twin = played_at(begun_with(table, other), [move for _, move in moves_of(other)])
        since = max(0, table.version - 6)
        assert told(services, twin, None, since) == told(services, table, None, since)
    assert changed


def test_an_onlooker_has_no_hand_and_is_never_spoken_to(services, tables):
    message = told(services, tables[-1], None, 0)
    for frame in message["frames"]:
        scene = frame["scene"]
        assert not any((frame["mine"], scene["hand"], scene["choices"], scene["my_turn"]))
        assert scene["seats"][0]["seat"] == tables[0].game.seats[0]
    assert [line["deal"] for line in message["match"]["sheet"]][-1] is None
    assert (message["tally"], message["ending"], message["can_take_back"]) == (None, None, False)
    said = " ".join(texts_in([message["frames"], message["match"]["sheet"]]))
    assert not re.findall(r"\b(you|your|us|partner|opponent)\b", said, re.IGNORECASE)
    assert_well_worded(message["frames"], message["game"])


def test_an_onlooker_hears_the_news_that_a_player_in_the_same_seat_hears(services):
    start = oddtrick.new_game("bid", seed=3)
    *_, table = tables_through(services, start, DEALS["a sported kitty"][2])

    def set_at(seat):
        frames = told(services, table, seat, None)["frames"]
        news = {"kind": "news", "text": "That sets the bid."}
        return [frame["version"] for frame in frames if news in frame["remarks"]]

    assert set_at(None) == set_at("N") != []


def test_an_onlooker_sees_the_first_seat_s_hand_once_it_is_face_up(services):
    start = oddtrick.new_game("solo", seed=3)
    table = list(tables_through(services, start, DEALS["misere ouverte"][2]))[8]
    north, *others = told(services, table, None, None)["frames"][-1]["scene"]["seats"]
    assert {card["card"] for card in north["open"]} == set(table.game.view("N").hand)
    assert (len(north["open"]), [seat["open"] for seat in others]) == (12, [[], [], []])
