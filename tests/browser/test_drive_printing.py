"""What comes out of the printer, read back from PDFs."""

import io
import re

import pypdf
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.keyboard import press
from tests.browser.visitor import PHONE, REAL_TIME
from tests.support.drives import Organiser

pytestmark = pytest.mark.long

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}  # in points
WIDEST = "W" * 58
# Text that is cut off is still in a PDF, so this looks at the layout.
SPILLING = """parts => parts.filter(part =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1
).map(part => part.className || part.textContent)"""
BOXES = ".sheet, .lines, .lines :is(thead th, td), .middle, .results"


def printed(me):
    """Each page's text with no spaces, on each paper."""
    me.page.emulate_media(media="print")
    assert me[BOXES].evaluate_all(SPILLING) == []
    for paper, size in PAPERS.items():
        pages = pypdf.PdfReader(io.BytesIO(me.page.pdf(format=paper))).pages
        assert all(
            abs(one - other) < 2 for one, other in zip(size, pages[0].mediabox[2:], strict=True)
        )
        yield ["".join(page.extract_text().split()) for page in pages]
    me.page.emulate_media(media="null")


def test_score_cards_fit_their_sheets_with_the_longest_names_and_the_most_hands(visit, client):
    names = [f"{WIDEST}-{letter}" for letter in "abcd"] + ["<b>Zoë", "=1+1"]
    drive = Organiser(client, names, title=WIDEST, movement="fixed_pairs")
    me = visit(path=f"/d/{drive.id}/print/score-cards", size=PHONE, script=REAL_TIME)
    expect(me["#amount"]).to_have_text("3 cards on 2 sheets")
    for first, second in printed(me):
        assert "<b>Zoëand=1+1Yousitouthand1" in first
        assert f"{names[0]}and{names[1]}Startattable1,North(A)andSouth(B)" in first
        assert [page.count("Grandtotal") for page in (first, second)] == [2, 1]

    longest = {"hands": 60, "bye_score": "own_average"}
    drive.change("settings", settings=longest).raise_for_status()
    for tricks in [7] * 14 + [9, 4]:
        drive.play(tricks)
    top = drive.view["standings"][0]
    widest_total = f"{round(top['total'], 2):g}"
    assert re.fullmatch(r"1\d\d\.\d\d", widest_total)
    me["#filled"].check()
    me["#whose"].select_option(str(top["id"]))
    expect(me["#paper tbody tr"]).to_have_count(63)
    expect(me["#paper"]).to_contain_text(widest_total)  # the page may have heard of only some hands
    for (page,) in printed(me):
        assert "60♣" in page
        assert widest_total in page
        assert page.endswith("Ahandsatoutormissedscoresyouraverage.")

    press(me, "#whose", "Home", "ArrowDown", "Tab", "1")
    expect(me["#amount"]).to_have_text("1 card on 1 sheet")
    expect(me["#paper header"]).to_have_text(f"{WIDEST}Names")
    assert me.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(me)


def test_table_cards_have_codes_only_once_phones_can_follow_them(visit, server, client):
    drive = Organiser(client, 12, title=WIDEST, movement="split_up_down", hands_per_round=4)
    me = visit(path=f"/d/{drive.id}/print/table-cards")
    expect(me["#amount"]).to_have_text("3 cards on 2 sheets")
    expect(me["#no-codes"]).to_be_visible()
    expect(me["#let-in"]).to_be_visible()
    expect(me["#paper svg"]).to_have_count(0)

    server.network.lan = True
    expect(me["#paper svg"]).to_have_count(3)
    for first, second in printed(me):
        assert "Table2WinningAtotable3" in first
        assert "Table3WinningAtotable1" in second
        assert f"192.0.2.7:{server.port}" in second
    assert_accessible(me)


def test_table_cards_need_the_organisers_key_and_keep_it_off_the_paper(visit, server, client):
    drive = Organiser(client, 4)
    server.address = server.network.url = f"http://whist.test:{server.port}"
    me = visit(path=f"/d/{drive.id}/print/table-cards")
    expect(me["#no-key"]).to_be_visible()
    expect(me["#print"]).to_be_hidden()
    me.page.goto(f"/d/{drive.id}/print/table-cards?again#key={drive.token}")
    expect(me["#paper svg"]).to_have_count(1)
    assert drive.token not in me.page.url


def test_results_run_on_over_numbered_pages_with_everybody_once(visit, client):
    names = [f"{WIDEST}-a", *(f"Player {number}." for number in range(31))]
    drive = Organiser(client, names, hands=2, prizes=["top"], tie_break="share")
    drive.play(13, *[7] * 7)
    drive.play(*[7] * 8)
    me = visit(path=f"/d/{drive.id}/print/results", script=REAL_TIME)
    expect(me[".standing"]).to_have_text("Results · Final")
    top = drive.view["standings"][0]
    expect(me[".prizes tbody tr"]).to_contain_text([top["name"]])
    for first, second in printed(me):
        assert "Page1of2" in first
        assert "PlaceNameFirsthalfSecondhalfTotal" in second
        standings = first.partition("Standings")[2] + second
        assert [standings.count(name.replace(" ", "")) for name in names] == [1] * 32
        assert (
            "".join(map(str, [top["name"], *top["halves"], top["total"]])).replace(" ", "")
            in standings
        )
    assert_accessible(me)


def test_those_who_have_yet_to_cut_are_not_headed_winner(visit, organise):
    drive = organise(4, hands=1, prizes=["top"])
    drive.enter(1, 1, 9)
    drive.ask("POST", "/next")
    me = visit(path=f"/d/{drive.id}/print/results")
    expect(me[".prizes thead th"]).to_have_text(["Prize", "Tied", "Score"])
    drive.change("prize_cut", prize="top")
    me.page.reload()
    expect(me[".prizes thead th"]).to_have_text(["Prize", "Winner", "Score"])
