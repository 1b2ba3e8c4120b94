import csv
import io
import re
import subprocess
import sys
import tempfile

import openpyxl
import pytest

from tests.support.drives import Organiser

CHANGED = ["=1+1", "+44", "-x", "@x", "007", "1/2", "#N/A", "TRUE", "May 1", "1e5", "£5", "'t Hart"]
CHANGED += ["3 pm", "50%"]
LEFT_ALONE = ["<b>", "Zoë Ó Sé", 'Al "Ace", Jr; Esq', "May", "Ann (2)", "李明"]


def csv_of(drive):
    content = drive.ask("GET", "/results.csv", token=None).content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def book_of(drive):
    return openpyxl.load_workbook(io.BytesIO(drive.ask("GET", "/results.xlsx", token=None).content))


def column(rows, title):
    header, *rest = rows
    return [row[header.index(title)] for row in rest]


def test_both_files_hold_the_standings_with_prizes_and_every_hand(client):
    drive = Organiser(client, 5, hands=2, prizes=["top", "booby"])
    drive.play(9)
    drive.play(3)
    rows, book = csv_of(drive), book_of(drive)
    assert [",".join(row) for row in rows] == [
        "Rank,Name,Category,First half,Second half,Total,Prize,Hands played,Byes,Status,"
        "Hand 1,Hand 2",
        "1,P3,,9,10,19,Top score,2,0,Final,9,10",
        "2,P2,,4,10,14,,2,0,Final,4,10",
        "3,P1,,9,3,12,,2,0,Final,9,3",
        "4,P4,,4,6.5,10.5,,1,1,Final,4,6.5",
        "5,P5,,6.5,3,9.5,Booby prize,1,1,Final,6.5,3",
    ]
    standings = list(book["Standings"].values)
    assert [["" if value is None else str(value) for value in row] for row in standings] == rows
    assert column(standings, "Total") == [19, 14, 12, 10.5, 9.5]
    assert list(book["Prizes"].values)[1:] == [
        ("Top score", None, "P3", 19, None),
        ("Booby prize", None, "P5", 9.5, None),
    ]
    assert list(book["Tables"].values)[1] == (1, "Hearts", 1, "P1", "P3", 9, "P2", "P4", 4)
    assert [sheet.freeze_panes for sheet in book] == ["C2", "A2", "A2", "A2"]


def test_whatever_was_typed_stays_text(client):
    names = CHANGED + LEFT_ALONE
    drive = Organiser(client, [{"name": name, "category": name} for name in names], title="=A1")
    rows, book = csv_of(drive), book_of(drive)
    for title in ("Name", "Category"):
        assert set(column(rows, title)) == {f"'{name}" for name in CHANGED} | set(LEFT_ALONE)
        assert set(column(book["Standings"].values, title)) == set(names)
    assert book["Drive"]["A2"].value == "=A1"
    kinds = {cell.data_type for sheet in book for row in sheet for cell in row}
    assert kinds == {"s", "n", "d"}
    assert max(map(len, names)) < book["Standings"].column_dimensions["B"].width


def test_a_workbook_holds_nothing_that_xml_forbids_or_excel_would_decode(client):
    drive = Organiser(client, ["A\uffff", "B\ufffe", "_x0041_", "D"])
    names = column(book_of(drive)["Standings"].values, "Name")
    assert names == ["A\ufffd", "B\ufffd", "_x005F_x0041_", "D"]


def test_an_unfinished_drive_says_so(client):
    drive = Organiser(client, 4)
    drive.play(7)
    assert set(column(csv_of(drive), "Status")) == {"Not finished: at hand 2 of 24"}
    assert column(csv_of(drive), "Hand 2") == [""] * 4
    assert column(book_of(drive)["Prizes"].values, "Note") == ["Not finished: at hand 2 of 24"]


def test_a_paper_drive_is_not_final_until_every_card_is_in(client):
    drive = Organiser(client, 4, hands=1, paper=True)
    drive.play()
    drive.change("total", player=2, half=1, total=8)
    assert column(csv_of(drive), "First half") == ["8", "", "", ""]
    assert csv_of(drive)[1][-1] == "Not final: some cards are still to be entered"
    assert book_of(drive).sheetnames == ["Standings", "Prizes", "Drive"]


def test_a_tie_says_how_it_stands_and_both_partners_have_the_prize(client):
    drive = Organiser(client, 8, hands=1, movement="fixed_pairs", prizes=["top", "booby"])
    drive.play(9, 9)
    assert column(csv_of(drive), "Prize")[:5] == ["Top score (tied, with a cut to come)"] * 4 + [""]
    drive.change("prize_cut", prize="top", winner=4)
    drive.change("prize_cut", prize="booby", winner=2)
    assert column(csv_of(drive), "Prize")[:4] == ["", "", *["Top score (won on a cut)"] * 2]
    assert column(book_of(drive)["Prizes"].values, "Winner")[0] == "P5 and P6"


@pytest.mark.parametrize(
    ("title", "start"),
    [("St Mary’s Fête", "st-marys-fete"), ('../"a";\\b', "a-b"), ("惠斯特", "whist-drive")],
)
def test_a_file_is_named_safely_after_the_drive(client, title, start):
    header = Organiser(client, 4, title=title).ask("GET", "/results.csv").headers
    name = rf"{start}-\d{{4}}-\d\d-\d\d-results-so-far\.csv"
    assert re.fullmatch(f'attachment; filename="{name}"', header["Content-Disposition"])


def test_the_route_table_loads_no_library_for_spreadsheets_or_qr_codes():
    script = "import sys, oddtrick.app.routes; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "oddtrick.app.drives.exports" in loaded
    assert loaded & {"openpyxl", "python_calamine", "defusedxml", "segno"} == set()


def test_a_workbook_needs_no_room_on_the_disk(client, monkeypatch, tmp_path):
    drive = Organiser(client, 4)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere to write"))
    assert column(book_of(drive)["Standings"].values, "Name") == ["P1", "P2", "P3", "P4"]
