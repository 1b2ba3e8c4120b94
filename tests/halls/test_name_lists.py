import io
import zipfile

import openpyxl
import pytest

from oddtrick.halls.exports import as_csv, as_xlsx
from oddtrick.halls.name_lists.reading import Choices, read_names
from oddtrick.halls.store import Halls
from oddtrick.rules.errors import OddtrickError
from oddtrick.storage.drive_log import DriveLog
from tests.drives import Evening, numbered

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


def read(data, **choices):
    return read_names(data.encode() if isinstance(data, str) else data, Choices(**choices))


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
    "with a header": lines("{n},{} {},2.50", "No,Name,Paid\n", "\n,Total,10"),
    "with semicolons": lines("{};{};2,50\n;;", "Spring drive;;\n;;\nFirst name;Surname;Paid\n"),
    "with tabs": lines("{1}\t{0}", "SURNAME\tChristian name\n"),
    "quoted": lines('"{1}, {0}","a, b"', '"Name","Notes"\n'),
    "with a declared separator": lines("{}|{}", "sep=|\nFirst|Last\n"),
    "in two bare columns": lines("{},{}"),
    "in two columns under a title": lines("{};{}", "Little Dozing;\n"),
    "with Name for the first name": lines("{},{}", "Name,Surname\n"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_a_list_gives_the_same_players_however_it_is_laid_out(shape):
    assert names_in(SHAPES[shape]) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_gives_the_same_players_however_it_is_encoded(encoding):
    assert names_in(SHAPES["with semicolons"].encode(encoding)) == NAMES


def test_a_macintoshs_list_is_known_by_its_line_ends():
    assert names_in("\r".join(NAMES).encode("mac_roman")) == NAMES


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
def test_our_own_results_are_read_back_exactly(room, export):
    names = ["=1+1", "<b>", "'tis", "007", "Total", "Lee, Ann", "Ann & Bob", "Zoë", "Zoë (2)"]
    players = [{"name": name, "category": "Juniors" * (name == "Zoë")} for name in names]
    hall = Evening(Halls(DriveLog(room.log.db, room.log.clock)), players, hands=1).play(9, 4)
    read_back = read(export(hall))["players"]
    assert sorted(read_back, key=lambda player: names.index(player["name"])) == players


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
    assert names_in(lines("{1},{0}"), columns=["last", "first"]) == NAMES
    assert names_in("Lee, Ann\nRay, Bob", turn=False) == ["Lee, Ann", "Ray, Bob"]
    assert names_in("Ann & Bob", split=False) == ["Ann & Bob"]
    assert names_in("Łucja".encode("cp1250"), encoding="cp1250") == ["Łucja"]


REFUSED = {
    "it is empty": b" \n,,\n",
    "old Excel or Word file": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "locked with a password": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "a PDF": b"%PDF-1.7",
    "a picture": b"\x89PNG\r\n",
    "neither text nor a spreadsheet": bytes(range(256)),
    "a Word document": archive({"[Content_Types].xml": "", "word/document.xml": ""}),
    "OpenDocument": archive({"content.xml": ""}),
    "damaged": archive({"[Content_Types].xml": "<"}),
    "unpacks to more than 6 MB": archive({"[Content_Types].xml": bytes(7 * 2**20)}),
    "401 names, and a drive takes 400": "\n".join(numbered(401)),
    "more than 2,000 names": "Ann, " * 2001,
    "past row 2,000": "\n" * 2000 + "Ann\nBob",
    "too long to be a list": "Ann " * 20_000,
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_read_is_refused_with_the_reason(reason):
    with pytest.raises(OddtrickError, match=reason):
        read(REFUSED[reason])


def test_what_lies_beyond_the_last_column_read_is_passed_over():
    assert names_in("Name\n" + "," * 60 + "far\nAnn,\nBob,") == ["Ann", "Bob"]
