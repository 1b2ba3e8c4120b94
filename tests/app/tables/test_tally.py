import oddtrick
from oddtrick.rules.starting import positions_of
from tests.support.positions import SEVEN_TRUMPS, hands, play
from tests.support.reviewed import DUCK, DUCKED
from tests.support.seated import Seated


def counts_after(client, game):
    me = Seated.at_new_table(client, game)
    me.finish_deal()
    return me.feed["tally"]["counts"], me


def test_each_game_of_a_rubber_counts_and_the_coach_says_that_the_rubber_goes_on(client):
    game = oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S", target_score=1, rubber=True)
    counts, me = counts_after(client, game)
    assert (counts["games"], counts["games_won"], me.state["winners"]) == (1, 1, [])
    assert "Two games win the rubber" in me.remarks("score")[0]
    assert me.feed["frames"][-1]["scene"]["result"]["next_step"] == "Next game"


def test_only_tricks_that_were_played_for_count(client):
    german, me = counts_after(client, oddtrick.new_game("german", seed=1))
    assert (german["tricks"], german["tricks_won"]) == (13, me.state["scores"]["S"])
    solo = oddtrick.from_deal("solo", hands("32... 54... AK... 76..."), trumps="H")
    misere, me = counts_after(client, play(solo, "misere pass pass pass"))
    assert (misere["deals"], misere["tricks"], misere["tricks_won"]) == (1, 0, 0)
    assert "Your ♠A won a [[round|trick]], and a misère must win none" in me.remarks("score")[0]


def test_the_coach_says_once_that_the_result_is_certain(client):
    _, me = counts_after(
        client, oddtrick.from_deal("classic", SEVEN_TRUMPS, trumps="S", dealer="N")
    )
    assert sum("result is certain" in note for note in me.remarks("note")) == 1


def test_the_tally_names_the_persons_own_moves_and_those_that_the_coach_counted(client):
    me = Seated.at_new_table(client, positions_of(DUCKED)[DUCK])
    me.move("S2")
    me.finish_deal()
    tally = me.feed["tally"]
    assert (tally["chosen"], tally["faulted"]) == ([DUCK, DUCK + 4, DUCK + 8], [DUCK])
