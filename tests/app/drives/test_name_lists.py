import csv
import io
import re
import zipfile
from collections import Counter

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from oddtrick.app.drives.exports import as_csv, as_xlsx
from oddtrick.app.drives.name_lists.choices import Choices
from oddtrick.app.drives.name_lists.reading import read_names
from oddtrick.app.drives.name_lists.workbook import read_workbook
from oddtrick.app.drives.store import DriveStore
from oddtrick.rules.errors import OddtrickError
from oddtrick.server.file_reader import read_workbook_in_process
from oddtrick.server.storage.drive_log import SqlDriveLog
from tests.support.drives import StoredDrive, numbered
from tests.support.paths import FIXTURES

PEOPLE = [("Zoë", "Acorn"), ("René", "O’Dock"), ("Cara", "de la Fern"), ("Siân", "Oak-Reed")]
NAMES = [" ".join(person) for person in PEOPLE]


def lines(pattern, above="", below=""):
    rows = (pattern.format(*person, n=number) for number, person in enumerate(PEOPLE, 1))
    return above + "\n".join(rows) + below


def workbook(**sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def archive(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def rewritten(data, change):
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        return archive({name: change(zipped.read(name)) for name in zipped.namelist()})


def strict(data):
    """As Excel's “Strict Open XML Spreadsheet”."""
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    return rewritten(data, lambda part: re.sub(usual, rb"purl.oclc.org/ooxml/\1", part))


def with_cells(cells, hidden=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for place, text in cells.items():
        book.active[place] = text
    for row in hidden:
        book.active.row_dimensions[row].hidden = True
    book.save(file)
    return file.getvalue()


def read(data, reader=read_workbook, **choices):
    data = data.encode() if isinstance(data, str) else data
    return to_builtins(read_names(data, Choices(**choices), reader))


def joined(reading):
    return "|".join(player["name"] for player in reading["players"])


def names_in(data, **choices):
    return [player["name"] for player in read(data, **choices)["players"]]


SHAPES = {
    "typed": lines("{} {}"),
    "untidily": lines("  {}\xa0 {} \r\n\r", "\n\n"),
    "numbered": lines("{n}. {} {}"),
    "with telephones": lines("{} {} - 01632 96000{n}"),
    "on one line": ", ".join(NAMES[:3]) + f" and {NAMES[3]}",
    "running over two lines": "Coming: {}, {}, {},\n{}.".format(*NAMES),
    "as an e-mail's addressees": lines('"{} {}" <p{n}@example.org>').replace("\n", ", "),
    "in an e-mail": lines(
        "> {} {}",
        "Subject: Friday\nDear Jo,\nThese are the ones so far.\n",
        "\nSee you!\nKind regards,\nPat",
    ),
    "with Word's bullets": lines("\uf0b7\t{} {}"),
    "with numbers to spare": lines("({n}) {} {}", below="\n(5)\n(6)"),
    "with who has paid": lines("{} {} (paid £3) ✓"),
    "under a name and a date": lines("{} {}", "Little Dozing WI\nFriday 6th March\n\n"),
    "lined up with spaces": lines("{:12}{:16}paid"),
    "surname first": lines("{1}, {0}"),
    "under a title": lines("{} {}", "Friday Club\n\n", "\n\nTotal: 4"),
    "surname first, some with telephones": lines("{1}, {0}", below=" 01632 960001"),
    "first name first, with a comma": lines("{}, {}").replace(", de la ", " de la "),
    "in bare columns with the surname first": lines("{1},{0}"),
    "with short telephones": lines("{} {} 96000{n}"),
    "with American telephones": lines("{} {} 202.555.013{n}"),
    "with tel before the number": lines("{} {} tel 01632 96000{n}"),
    "with remarks": lines("{} {} (needs a lift)"),
    "beside addresses": "{},1 High St\n{},Rose Cottage\n{},The Old Forge\n{},Mill House".format(
        *NAMES
    ),
    "under an institute's name": lines("{} {}", "Little Dozing WI\n\n"),
    "double-spaced": lines("{} {}\n"),
    "in two blocks": "First,Last,,First,Last\n{},{},,{},{}\n{},{},,{},{}".format(*sum(PEOPLE, ())),
    "with a header": lines("{n},{} {},2.50", "No,Name,Paid\n", "\n,Total,10"),
    "with semicolons": lines("{};{};2,50\n;;", "Spring drive;;\n;;\nFirst name;Surname;Paid\n"),
    "with tabs": lines("{1}\t{0}", "SURNAME\tChristian name\n"),
    "quoted": lines('"{1}, {0}","a, b"', '"Name","Notes"\n'),
    "with a declared separator": lines("{}|{}", "sep=|\nFirst|Last\n"),
    "in two bare columns": lines("{},{}"),
    "with Name for the first name": lines("{},{}", "Name,Surname\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_list_gives_the_same_players_however_it_is_laid_out(shape):
    reading = read(SHAPES[shape])
    assert (joined(reading), reading["in_doubt"]) == ("|".join(NAMES), False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_gives_the_same_players_however_it_is_encoded(encoding):
    assert names_in(SHAPES["with semicolons"].encode(encoding)) == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "Chidi Okafor\nLakshmi Rao\nAnn Lee\nBob Ray",
        "Ann Lee\nBob Ray\nThanh\nDi Moss\n\nXu Li\nRose Hall\nJo House",
        "Chidi\nLakshmi\nThanh\nJacek",
        "Surname,First name,Village\nOkafor,Chidi,Great Dozing\nRao,Lakshmi,Little Nod",
        "Name,Emergency contact\nAnn Lee,Bob Ray\nCy Fox,Di Orr",
        "Ann Lee & Bob Ray\nCy Fox & Di Orr",
    ],
)
def test_a_clean_list_is_never_questioned(text):
    reading = read(text)
    assert (reading["in_doubt"], reading["question"], reading["readings"]) == (False, None, [])
    assert {line["why"] for line in reading["skipped"]} <= {"the headings"}


@pytest.mark.parametrize(
    ("text", "likeliest", "other"),
    [
        ("Okafor,Chidi\nRao,Indu", "Okafor Chidi|Rao Indu", "Chidi Okafor|Indu Rao"),
        ("Okafor, Chidi\nRao, Indu", "Chidi Okafor|Indu Rao", "Okafor Chidi|Rao Indu"),
        ("Ann, Lee", "Ann Lee", "Ann|Lee"),
        ("Ann,Bob\nCy,Di", "Ann|Bob|Cy|Di", "Ann Bob|Cy Di"),
        ("Ann,Bob,Cy\nDi,Ed,Flo", "Ann|Bob|Cy|Di|Ed|Flo", "Ann Bob Cy|Di Ed Flo"),
        ("Ann,Quill,Lee\nBob,Wren,Ray", "Ann Quill|Bob Wren", "Ann Quill Lee|Bob Wren Ray"),
        (
            "Dozing\nAnn Lee\nCy Fox\nDi Orr",
            "Ann Lee|Cy Fox|Di Orr",
            "Dozing|Ann Lee|Cy Fox|Di Orr",
        ),
        (
            "Dozing;\nAnn;Lee\nCy;Fox\nDi;Orr",
            "Ann Lee|Cy Fox|Di Orr",
            "Dozing|Ann Lee|Cy Fox|Di Orr",
        ),
        ("Xu Li\n\nAnn Lee\nCy Fox", "Ann Lee|Cy Fox", "Xu Li|Ann Lee|Cy Fox"),
        ("Ann Lee\nCy Fox\n\nReserves\nDi Orr", "Ann Lee|Cy Fox|Di Orr", "Ann Lee|Cy Fox"),
        ("Ann\nBob\nApologies: Cy", "Ann|Bob", "Ann|Bob|Cy"),
        ("Name,Coming?\nAnn,Yes\nBob,No", "Ann", "Ann|Bob"),
        ("Name,Bringing\nAnn Lee,Bob Ray\nCy Fox,", "Ann Lee|Cy Fox", "Ann Lee|Bob Ray|Cy Fox"),
        ("Ann Lee,Long Nod\nCy Fox,Xu Li", "Ann Lee|Cy Fox", "Ann Lee|Long Nod|Cy Fox|Xu Li"),
        (
            "Ann Lee, Dozing\nCy Fox\nDi Orr",
            "Ann Lee|Cy Fox|Di Orr",
            "Ann Lee|Dozing|Cy Fox|Di Orr",
        ),
    ],
)
def test_a_list_with_two_readings_is_questioned_and_each_can_be_chosen(text, likeliest, other):
    answer = read(text)
    assert (joined(answer), answer["in_doubt"]) == (likeliest, True)
    assert answer["readings"][0]["players"] == answer["players"]
    assert other in map(joined, answer["readings"])
    for reading in answer["readings"]:
        settled = read(text, **reading["query"])
        assert (settled["players"], settled["in_doubt"]) == (reading["players"], False)


def test_one_answer_may_raise_the_next_question():
    text = "Dozing\nAnn Lee\nCy Fox\nDi Orr\nReserves: Ed May"
    first = read(text)
    second = read(text, **first["readings"][1]["query"])
    assert "Dozing" in first["question"]
    assert "Reserves" in second["question"]
    assert joined(read(text, **second["readings"][1]["query"])) == "Dozing|Ann Lee|Cy Fox|Di Orr"


WORDS = (
    "Ann|Bob|Zoë|Lee|O’Dock|de la Fern|Chidi|J|F|Mr|Mrs|&|and|+|-|,|;|:|(|)|Name|Surname|Partner"
    "|Title|Category|Paid|Coming|No|Total|Ladies|Gents|Reserves|Apologies|Thanks|Whist drive|Table"
    f"|1|01632 960001|a@example.org|£3|High St|is on the way.|{'x' * 61}"
)
CELLS = st.lists(st.sampled_from(WORDS.split("|")), max_size=4).map(" ".join)
OVERRULED = st.fixed_dictionaries(
    {}, optional=dict.fromkeys(("split", "turn", "odd_lines", "extras"), st.booleans())
)


@settings(max_examples=150)
@given(st.lists(st.lists(CELLS, max_size=4), max_size=7), st.sampled_from(",;\t"), OVERRULED)
def test_every_word_is_in_a_player_or_is_shown_as_left_out(grid, delimiter, choices):
    def words(*texts):
        return Counter(re.findall(r"\w+", " ".join(texts)))

    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([*grid, ["Ivy"]])
    answer = read(file.getvalue(), **choices)
    shown = words(
        *(f"{player['name']} {player['category']}" for player in answer["players"]),
        *(each["text"] for each in answer["skipped"] + answer["details"]),
    )
    lost = words(file.getvalue()) - shown
    categories = {player["category"] for player in answer["players"]}
    spelled_out = {"F"} if "Ladies" in categories else set()
    spelled_out |= {"Gents"} if "Gentlemen" in categories else set()
    assert set(lost) - {"and"} <= spelled_out


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann, Bob, Cy", "Ann|Bob|Cy"),
        ("Ann, Bob and Cy", "Ann|Bob|Cy"),
        ("Ann, Bob, Cy\nDi, Ed, Flo", "Ann|Bob|Cy|Di|Ed|Flo"),
        ("A, B, F, M", "A|B|F|M"),
        ("Ann Lee, 01632 960001, paid", "Ann Lee"),
        ("Cy Fox, Jo Orr, Di and Ed May", "Cy Fox|Jo Orr|Di May|Ed May"),
        ("Mr & Mrs J. Ray\nCy\nDi", "Mr J. Ray|Mrs J. Ray|Cy|Di"),
        ("Ann and Bob de la Fern", "Ann de la Fern|Bob de la Fern"),
        ("Mrs,Lee\nMr,Lee", "Mrs Lee|Mr Lee"),
        ("Ann,,Lee\nBob,John,Ray\nCy,,Fox\nDi,,Orr", "Ann Lee|Bob John Ray|Cy Fox|Di Orr"),
        ("Ann,B,Lee\nBob,J.,Ray\nCy,T,Fox\nDi,,Orr", "Ann B Lee|Bob J. Ray|Cy T Fox|Di Orr"),
        ("Ann,Lee,Dozing\nBob,Ray,Dozing\nCy,Fox,\nDi,Orr,Nod", "Ann Lee|Bob Ray|Cy Fox|Di Orr"),
        ("Ann,B,Dozing\nBob,J,Dozing\nCy,T,Dozing\nDi,K,Nod", "Ann B|Bob J|Cy T|Di K"),
        ("Ann,Mary,Lee\nBob,John,Ray", "Ann Mary Lee|Bob John Ray"),
        (
            "Ann, Bob, Cy\nDi, Ed, Flo\nGus, Hal, Jo\nKen, Len, Mo",
            "Ann|Bob|Cy|Di|Ed|Flo|Gus|Hal|Jo|Ken|Len|Mo",
        ),
        ("Title,Initial,Surname\nMr & Mrs,J,Fox\nMrs,A,Lee", "Mr J Fox|Mrs J Fox|Mrs A Lee"),
        ("Ann Lee, Bob Ray\nMr&Mrs Fox\nDi Orr", "Ann Lee|Bob Ray|Mr Fox|Mrs Fox|Di Orr"),
        ("Ann Lee,Bob Ray\nCy Fox,\nDi Orr,\nEd May,", "Ann Lee|Bob Ray|Cy Fox|Di Orr|Ed May"),
        ("Lee, Ann & Ray, Bob\nLloyd Fox, Cy", "Ann Lee|Bob Ray|Cy Lloyd Fox"),
        ("Lee, Ann; Ray, Bob; Fox, Cy", "Ann Lee|Bob Ray|Cy Fox"),
        ("Ann & Bob & Cy\nDi + 2", "Ann|Bob|Cy|Di|Guest of Di|Guest of Di"),
        ("Ann Lee - Bob Ray\nJohn (the vet)", "Ann Lee|Bob Ray|John (the vet)"),
        ("Xu,Li\nIndu,Guest", "Xu Li|Indu Guest"),
        ("Ray, Bob\nGuest, Sue", "Bob Ray|Sue Guest"),
        ("Indu,Rao\nIndu,Li\nXu,Fox", "Indu Rao|Indu Li|Xu Fox"),
        ("Tom,Guest\nAnn,Lee", "Tom Guest|Ann Lee"),
        ("Village,Player\nDozing,Ann Lee", "Ann Lee"),
        ("Joan from the shop\nBob Ray + 1", "Joan from the shop|Bob Ray|Guest of Bob Ray"),
        ("Ann Lee/Bob Ray", "Ann Lee|Bob Ray"),
        ("Dear, Ann\nRay, Bob", "Ann Dear|Bob Ray"),
        ("Ann Lee 01632 96 2001\nBob Ray is late", "Ann Lee|Bob Ray is late"),
    ],
)
def test_nobody_is_lost_or_joined_to_someone_else(text, names):
    assert names_in(text) == names.split("|")


def test_a_workbook_is_read_from_the_sheet_with_the_players_unless_another_is_asked_for():
    data = workbook(
        Notes=[["Bring milk"]],
        Entries=[["Spring drive"], [], [None, "Forename", "Surname"], *([1, *p] for p in PEOPLE)],
    )
    assert (names_in(data), read(data)["sheets"]) == (NAMES, ["Notes", "Entries"])
    assert names_in(data, sheet=1) == ["Bring milk"]


def test_two_sheets_of_players_are_a_question():
    answer = read(workbook(March=[[name] for name in NAMES], April=[["Ann"], ["Bob"]] * 2))
    assert [reading["answer"] for reading in answer["readings"]] == ["“March”", "“April”"]


FILTERED = {f"A{row}": name for row, name in enumerate([*NAMES[:2], "Hugh Hidden", *NAMES[2:]], 4)}
WORKBOOKS = {
    "xlsx": lambda: with_cells(FILTERED, hidden=[6]),
    "strict xlsx": lambda: strict(with_cells(FILTERED, hidden=[6])),
    "xls": (FIXTURES / "name-list.xls").read_bytes,  # these two are from LibreOffice, and
    "ods": (FIXTURES / "name-list.ods").read_bytes,  # have a hidden sheet first
}


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_each_kind_of_spreadsheet_is_read_and_its_hidden_rows_are_a_question(kind):
    answer = read(WORKBOOKS[kind](), read_workbook_in_process)
    assert (joined(answer), len(answer["sheets"])) == ("|".join(NAMES), 1)
    assert (answer["skipped"][-1]["row"], answer["skipped"][-1]["why"]) == (6, "a hidden row")
    assert answer["readings"][1]["players"][2]["name"] == "Hugh Hidden"


@pytest.mark.parametrize(
    "names",
    [
        ["=1+1", "<b>", "@home", "-5"],
        ["Player 1", "Player 2", "Player 3", "Player 4"],
        ["North", "South", "East", "West"],
        ["Ann", "Guest", "Ann", "Cy Drive"],
        ["1", "2", "3", "4"],
    ],
)
def test_odd_names_are_names(names):
    assert names_in("\n".join(names)) == names
    assert names_in(workbook(List=[[name] for name in names])) == names


@pytest.mark.parametrize("export", [as_csv, as_xlsx])
def test_our_own_results_are_read_back_exactly(services, export):
    names = ["=1+1", "<b>", "'tis", "007", "Total", "Lee, Ann", "Ann & Bob", "Zoë", "Zoë (2)"]
    players = [{"name": name, "category": "Juniors" * (name == "Zoë")} for name in names]
    live = StoredDrive(
        DriveStore(SqlDriveLog(services.log.db, services.log.clock)), players, hands=1
    ).play(9, 4)
    read_back = read(export(live))["players"]
    assert sorted(read_back, key=lambda player: names.index(player["name"])) == players


def test_what_is_left_out_beside_a_name_is_reported():
    details = read("Name,Village\nAnn Lee 960001,Dozing\nCy Fox" + "," * 60 + "far")["details"]
    assert details == [
        {"row": 2, "text": "960001", "heading": "Name"},
        {"row": 2, "text": "Dozing", "heading": "Village"},
        {"row": 3, "text": "far", "heading": ""},
    ]


def test_a_header_alone_is_nobody():
    assert names_in("First name,Surname") == []


def test_columns_of_ladies_and_gentlemen_may_differ_in_length():
    players = read("Ladies,Gentlemen\nAnn Lee,Ed May\nDi Orr,\nFlo Fox,")["players"]
    assert [player["category"] for player in players] == ["Ladies", "Gentlemen", "Ladies", "Ladies"]


def test_every_line_that_is_left_out_is_reported():
    skipped = read(f"Spring drive\nName,Paid\nAnn,1\n,1\n{'x' * 61},1\nTotal,3")["skipped"]
    assert [(line["row"], line["why"]) for line in skipped] == [
        (1, "a title"),
        (2, "the headings"),
        (4, "no name"),
        (5, "not a name of 1 to 60 letters"),
        (6, "a total"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Cy Fox\nAnn & Bob Lee\nDi Orr and Ed May",
        "Name,Partner\nCy Fox,\nAnn Lee,Bob Lee\nBob Lee,Ann Lee\nDi Orr,Ed May",
    ],
)
def test_pairs_are_listed_together_and_before_anyone_who_came_alone(text):
    assert names_in(text) == ["Ann Lee", "Bob Lee", "Di Orr", "Ed May", "Cy Fox"]
    assert read(text)["pairs"] == 2


def test_a_list_may_give_a_table_to_a_line():
    text = "Table 1: Ann, Bob, Cy, Di\nTable 2: Ed, Flo, Gus, Hal"
    assert names_in(text) == ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@pytest.mark.parametrize("text", ["Name,Sex\nAnn,F\nBob,m", "Ladies\nAnn\nGents:\nBob"])
def test_ladies_and_gentlemen_become_prize_categories(text):
    assert [player["category"] for player in read(text)["players"]] == ["Ladies", "Gentlemen"]


def test_each_guess_can_be_overruled():
    assert names_in(lines("{1},{0}"), columns="last,first") == NAMES
    assert names_in("Lee, Ann\nRay, Bob", turn=False) == ["Lee, Ann", "Ray, Bob"]
    assert names_in("Ann & Bob", split=False) == ["Ann & Bob"]
    assert names_in("\n".join(NAMES).encode("mac_roman"), encoding="mac_roman") == NAMES
    assert names_in("Łucja".encode("cp1250"), encoding="cp1250") == ["Łucja"]


REFUSED = {
    "it is empty": b" \n,,\n",
    "an old Word file": b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"),
    "locked with a password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "a PDF": b"%PDF-1.7",
    "a picture": b"\x89PNG\r\n",
    "neither text nor a spreadsheet": bytes(range(128)),
    "a word processor": archive({"[Content_Types].xml": "", "word/document.xml": ""}),
    "a cell far away": with_cells({"A1": "Ann", "XFD1048576": "Bob"}),
    "too large to read": with_cells({"A1": "Ann", "CL1000000": "Bob"}),  # 2.9 GB
    "spreadsheet goes on past row 2,000": with_cells({"A1": "Ann", "A2001": "Bob"}),
    "damaged": archive({"[Content_Types].xml": "<"}),
    "unpacks to more than 6 MB": archive({"[Content_Types].xml": bytes(7 * 2**20)}),
    "more names than the 400": "\n".join(numbered(401)),
    "the 400 a drive takes": "Ann, " * 2001,
    "past row 2,000": "\n" * 2000 + "Ann\nBob",
    "too much text": ("Ann " * 200 + "\n") * 600,
    "too long to be a list": "Ann " * 20_000,
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_reason(reason):
    with pytest.raises(OddtrickError, match=reason):
        read(REFUSED[reason], read_workbook_in_process)


def test_a_spreadsheet_that_ends_its_reader_leaves_the_hosts_terminal_clean(client, capfd):
    answer = client.post("/api/name-lists", content=with_cells({"A1": "Ann", "XFD6000": "x"}))
    assert (answer.status_code, capfd.readouterr().err) == (422, "")
