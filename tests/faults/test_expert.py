"""The expert's move is made once, whatever becomes of the server that is thinking about it."""

import oddtrick
from tests.support.seated import Seated
from tests.support.stand_in import eventually, unsteady_move

ENDING = oddtrick.from_deal(
    "classic",
    {"N": ["H2", "C2"], "E": ["H3", "C3"], "S": ["H4", "C4"], "W": ["HA", "H5"]},
    dealer="E",
    trumps="S",
)


def waiting_for_west(worker):
    me = Seated.at_new_table(worker.client, ENDING, seats=["steady", "steady", "me", "expert"])
    me.move("H4")
    return me


def check_that_the_expert_moved_once(me):
    state = me.await_turn()
    assert state["history"][1] == ["W", unsteady_move(ENDING.play("H4").view("W"))]
    assert state["version"] == 1 + len(state["history"])


def test_a_server_killed_in_mid_thought_moves_on_restarting(start_workers, either_database):
    (worker,) = start_workers(1, either_database)
    with worker.search.made_to("think"):
        me = waiting_for_west(worker)
        worker.search.wait_until_held()
        worker.kill()
    worker.start_again()
    check_that_the_expert_moved_once(me)
    assert worker.log == ""


def test_another_worker_moves_for_one_killed_in_mid_thought(start_workers, database):
    workers = start_workers(2, database)
    with workers[0].search.made_to("think"), workers[1].search.made_to("think"):
        me = waiting_for_west(workers[0])
        thinker, *_ = eventually(lambda: [w for w in workers if w.search.is_held])
        thinker.kill()
    (survivor,) = set(workers) - {thinker}
    me.client = survivor.client
    check_that_the_expert_moved_once(me)
    assert survivor.log == ""


def test_a_move_that_two_workers_have_thought_of_is_made_once(start_workers, database):
    first, second = start_workers(2, database)
    with first.search.made_to("think"), second.search.made_to("think"):
        me = waiting_for_west(first)
        first.search.wait_until_held()
        second.search.wait_until_held()  # the first claim has run out
    me.await_turn()
    # Each takes one question at a time, so both have now finished with West's.
    for me.client in (first.client, second.client):
        Seated.at_new_table(me.client, ENDING).post("ask-expert").raise_for_status()
        check_that_the_expert_moved_once(me)
    assert first.log == second.log == ""
