"""The fullest moment of each kind in every game that is registered, as a page is sent it."""

import random
from functools import cache

import oddtrick
from oddtrick.app.scenes.replay import page_of
from oddtrick.app.scenes.scene import scene
from oddtrick.coach.coaches import coach_for, coach_of
from oddtrick.coach.speaker import Voice
from tests.support.party import as_sent

MATCHES = 6
MOST_DEALS = 7
LONG_REMARK = "The ♥K is the highest heart left, so it wins unless somebody plays a trump. " * 5


def house_rules(name):
    """Each preset, and each number of players."""
    listing = coach_of(name).LISTING
    fewest, most = listing.players
    tables = [{"players": n} for n in range(fewest, most + 1) if fewest < most]
    return [dict(preset.options) for preset in listing.presets] + tables


def moments(name):
    """Calls are made at random, so that the rarest contracts come up."""
    chance = random.Random(1)
    rules = house_rules(name)
    for seed in range(max(MATCHES, len(rules))):
        game = oddtrick.new_game(name, seed=seed, **rules[seed % len(rules)])
        seat = game.seats[seed % len(game.seats)]
        for _ in range(MOST_DEALS):
            yield game, seat, None
            while game.turn:
                before, game = game.view(seat), game.play(chance.choice(game.legal_moves))
                after = game.view(seat)
                if not after.plays or not after.past_tricks:
                    yield game, seat, before
                if game.deal_over:
                    yield game, seat, None
            if game.winners or (name != "knockout" and seed % 2):
                break
            game = game.next_deal()


def kind_of(shown):
    """Scenes of one kind need the same parts of the table."""
    if shown.result:
        return len(shown.seats), "result", shown.result.match_over
    return (
        len(shown.seats),
        shown.in_play,
        bool(shown.choices),
        bool(shown.trick) + bool(shown.winner),
        len(shown.piles),
        tuple(bool(seat.open) for seat in shown.seats),
        shown.seats[0].cards > len(shown.hand),
    )


def fullness(shown):
    return (
        len(shown.choices),
        len(shown.trick) + sum(len(pile.cards) for pile in shown.piles),
        len(shown.hand),
        sum(len(badge) for seat in shown.seats for badge in seat.badges),
        len(shown.status) + len(str(shown.result)) + len(str(shown.scoreboard)),
    )


@cache
def fullest_moments(name):
    fullest = {}
    for game, seat, before in moments(name):
        view = game.view(seat)
        held = bool(before) and len(view.past_tricks) > len(before.past_tricks)
        shown = scene(coach_for(view), dict.fromkeys(set(game.seats) - {seat}, "club"), held=held)
        # Between the fewest players and the most, only the places of the cards are new.
        if len(game.seats) not in coach_of(name).LISTING.players and not shown.winner:
            continue
        kind = kind_of(shown)
        if kind not in fullest or fullness(shown) > fullness(fullest[kind][0]):
            fullest[kind] = shown, game, seat, before
    return list(fullest.values())


def frames(name):
    """At the player's table, with a hint and the expert's figures wherever there can be any."""
    for shown, game, seat, _ in fullest_moments(name):
        frame = {"version": 0, "kind": "move", "mine": False, "when": "Round 1"}
        said = {"kind": "news", "text": LONG_REMARK}
        if shown.my_turn:
            hint = oddtrick.hint(game.view(seat))
            moves = game.view(seat).legal_moves
            figures = [{"move": move, "text": "10.5", "spoken": ""} for move in moves]
            frame |= {"kind": "hint", "hint": hint.move, "figures": figures}
            said = {"kind": "hint", "text": hint.text}
        yield frame | {"remarks": [said], "scene": as_sent(shown)}


def open_pages(name):
    """In a narrated deal."""
    for at, (shown, game, seat, before) in enumerate(fullest_moments(name)):
        if not shown.choices and (shown.winner or not shown.trick):
            coach, levels = (
                coach_for(game.view(seat), Voice.BY_NAME),
                dict.fromkeys(game.seats, "club"),
            )
            page = as_sent(page_of(game, coach, [LONG_REMARK], levels, before))
            yield page | {"title": f"{name} {at}"}
