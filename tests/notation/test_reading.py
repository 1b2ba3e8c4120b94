"""Files as wholes: their bytes, their syntax, and what one damaged game costs."""

import json
import subprocess
import sys

import pytest

import oddtrick
from oddtrick.notation.problems import MOST_LOST_GAMES
from oddtrick.notation.reading import LARGEST_FILE_BYTES, deals_in
from tests.notation.samples import BID_WHIST, DEAL, ENDING, ORDER, PLAYED, ROWS, flawed, only
from tests.support.paths import FIXTURES
from tests.support.positions import cards

PROGRESS = FIXTURES / "progress-file-1.json"
NORTH = tuple(cards(".63.AKQ987.A9732"))


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_every_encoding_and_line_end_gives_the_same_deals(encoding, end):
    text = "\ufeff" * ("16" in encoding) + f'[Event "Café"]\n{PLAYED}\n{DEAL}'
    deals = deals_in(text.replace("\n", end).encode(encoding))
    assert [(deal.title, deal.plays) for deal in deals] == [("Café", ORDER), ("Game 2", [])]
    assert deals.problems == []


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        (PLAYED, "classic"),
        ("{ a comment comes first }\n" + PLAYED, "classic"),
        ('{"quoted": words}\n' + PLAYED, "classic"),
        (BID_WHIST, "bid"),
        (BID_WHIST.replace("% PTN", "% PBN"), "bid"),
        (json.dumps(oddtrick.new_game("solo", seed=1).record()), "solo"),
    ],
    ids=range(6),
)
def test_a_format_is_told_by_content_and_not_by_name(tmp_path, text, variant):
    for name in ("deal.pbn", "deal.json"):
        (tmp_path / name).write_text(text, "utf-8")
        assert [deal.variant for deal in oddtrick.read_deals(tmp_path / name)] == [variant]


@pytest.mark.parametrize(
    "text", [BID_WHIST, json.dumps(oddtrick.new_game(seed=1).record())], ids="ab"
)
def test_a_markdown_fence_or_padding_changes_nothing(text):
    assert only(f"```text\n{text.strip()}\n```\n\0\0\x1a").game() == only(text).game()


@pytest.mark.parametrize("gap", ["\n", " \t\n", "\n\n% a comment\n\n{ and another }\n\n"])
def test_an_empty_line_separates_games_and_a_header_is_none(gap):
    deals = deals_in(f"% PBN 2.1\n% EXPORT\n\n{DEAL}{gap}{ENDING}")
    assert ([deal.number for deal in deals], deals.problems) == ([1, 2], [])


@pytest.mark.parametrize(
    "between",
    [
        "{any text: 3H = 140}\n",
        '{ two\n\nparagraphs ; [Contract "S"]\n\n% more }\n',
        '{ a diagram\n\n[Contract "S"] }\n',
        "{ braces { do not nest }\n",
        '% [Contract "S"] {\n',
        '; [Contract "S"] {\n',
        '[Site "; % {"]\n',
        '[Site "\\"] \\\\"]\n',
        '[contract "S"]\n',
        '[ScoreTable "Rank\\2R;Names"]\n 1 "A ; B" 4S\n 2 "C [ D" -\n',
        '[Date "last Tuesday"][Vulnerable "?"] [Result "^EW 6 NS 7"]\n',
    ],
)
def test_comments_strings_and_other_tags_change_nothing(between):
    deal = only(f'{ENDING}{between}[Contract "H"] [Play "W"]\n{ROWS}')
    assert (deal.trumps, deal.plays) == ("H", ORDER)


def test_only_quotes_and_backslashes_are_escaped():
    assert only(rf'[Event "\"A\" \\ \2R"]{DEAL}').title == r'"A" \ \2R'


def test_the_first_of_a_repeated_tag_wins():
    assert only(f'[Contract "1C"]\n{DEAL}[Contract "1D"]\n[Note "1:a"]\n[Note "2:b"]').trumps == "C"
    assert only(DEAL + DEAL).hands["N"] == NORTH


@pytest.mark.parametrize("end", ["", "\n"])
@pytest.mark.parametrize("heading", ["", '[Board "{}"]', '[Event "Cup"][Board "{}"][Dealer "S"]\n'])
def test_games_need_no_empty_line_between_them(heading, end):
    games = [PLAYED, DEAL.strip() + end, PLAYED, PLAYED.replace('"H"', '"NT"').replace(ROWS, "")]
    games = [heading.format(number) + game for number, game in enumerate(games, 1)]
    packed, spaced = deals_in("".join(games)), deals_in("\n\n".join(games))
    assert (len(packed), packed.problems) == (4, [])
    for one, other in zip(packed, spaced, strict=True):
        assert (one.title, one.trumps, one.game(one.trumps or "S")) == (
            other.title,
            other.trumps,
            other.game(other.trumps or "S"),
        )


def test_a_damaged_game_among_games_with_no_empty_lines_lends_nothing_to_the_next():
    games = zip("123", (DEAL, DEAL[:40] + "\n", DEAL), "SHD", strict=True)
    deals = deals_in("".join('[Board "{}"]\n{}[Contract "1{}"]\n'.format(*game) for game in games))
    assert [(deal.title, deal.trumps) for deal in deals] == [("Board 1", "S"), ("Board 3", "D")]
    assert deals.problems[0].startswith("Game 2, line 5: ")


def test_a_file_may_end_right_after_its_last_tag():
    assert len(deals_in(f"{DEAL}\n{DEAL.strip()}")) == 2


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"{DEAL}\n{DEAL}\nlabel : 33.4\nother : 1\n\nthird : 2\n", 5),
        (f"{DEAL}\n{DEAL}label : 33.4\n", 4),
        (f"label : 33.4\n{DEAL}\nA title\n{DEAL}", 1),
    ],
)
def test_untagged_lines_are_skipped_with_one_warning(text, line):
    deals = deals_in(text)
    assert (len(deals), len(deals.problems)) == (2, 1)
    assert deals.problems[0].startswith(f"Line {line}: 'label : 33.4'")


def test_a_hash_copies_an_earlier_value_and_two_set_it_for_later_games():
    events = ['"#"', '"Cup"', None, '"#"', '"##League"', None, '"Final"', None]
    text = "\n".join(f"[Event {event}]" * bool(event) + DEAL for event in events)
    titles = ["Game 1", "Cup", "Game 3", "Cup", "League", "League", "Final", "Game 8"]
    assert [deal.title for deal in deals_in(text)] == titles


def test_a_hash_copies_neither_a_deal_nor_a_contract():
    deals = deals_in(f'{PLAYED}\n[Deal "#"]\n\n{DEAL}[Contract "#"]')
    assert [(deal.number, deal.trumps) for deal in deals] == [(1, "H"), (3, None)]
    assert [problem[:15] for problem in deals.problems] == ["Game 2, line 9:", "Game 3, line 12"]


def test_a_second_table_may_leave_out_the_board():
    first, second = deals_in(f'[Board "7"]{PLAYED}\n[Declarer "E"][Contract "S"]\n\n[Board "8"]')
    assert (second.hands, second.title) == (first.hands, "Board 7")
    assert (second.trumps, second.leader, second.plays) == ("S", "S", [])


def test_a_second_table_never_takes_the_cards_of_the_board_before_a_damaged_one():
    deals = deals_in(f'{PLAYED}\n[Deal "N:x"]\n\n[Contract "S"]')
    assert [deal.number for deal in deals] == [1]


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (DEAL.replace("A9732", "AK732"), "CK is dealt more than once"),
        (DEAL.replace("A9732", "A973"), "North has 12, East has 13"),
        (DEAL.replace("A9732", "A973X"), "North's hand has 'X'"),
        (DEAL.replace("N:", "X:"), "starts with N:, E:, S: or W:"),
        (DEAL.replace(" KQT2.AT.J6542.85", ""), "lists 3"),
        (DEAL.replace(".63.", "63"), "four suits with dots between"),
        (DEAL[:40] + "\n", "a tag is written"),
        (DEAL.replace('"', ""), "a tag is written"),
        ("{ never closed\n" + DEAL, "A { has no }"),
    ],
)
def test_one_damaged_game_costs_no_other_and_is_named_with_its_line_and_cause(damaged, cause):
    deals = deals_in(f'{DEAL}\n[Board "2"]\n{damaged}\n{PLAYED}{{ the end }}')
    assert [(deal.number, deal.plays) for deal in deals] == [(1, []), (3, ORDER)]
    (problem,) = deals.problems
    assert problem.startswith("Game 2, line 4: ")
    assert cause in problem


def test_a_flood_of_like_warnings_is_one_problem_and_each_deal_keeps_its_own():
    flood = "".join(f'{ENDING}[Contract "8Z{number}"]\n\n' for number in range(1500))
    deals = deals_in(f'{flood}{ENDING}[Dealer "X"]\n\n[Deal "x"]')
    assert [problem.partition(",")[0] for problem in deals.problems] == [
        "Game 1",
        "Game 1501",
        "Game 1502",
    ]
    assert deals.problems[0].endswith("There are 1,499 more like this.")
    assert "8Z700" in deals[700].problems[0]


def test_a_flood_of_lost_games_is_listed_after_every_other_kind_of_problem():
    problems = deals_in('[Deal "x"]\n\n' * 1500 + f'{ENDING}[Dealer "X"]').problems
    assert [problem.partition(",")[0] for problem in problems[:3]] == [
        "Game 1",
        "Game 1501",
        "Game 2",
    ]
    assert len(problems) == 2 + MOST_LOST_GAMES


def test_a_flood_within_one_game_does_not_hide_why_it_is_lost():
    assert "This game is skipped" in deals_in('[Site "x\n' * 50 + '[Deal "x"]').problems[1]


def test_a_file_of_games_without_deals_says_so():
    deals = deals_in('[Event "x"]\n\n[Deal "?"]\n\n[Deal ""]\n\n[Deal "N:- - - -"]')
    assert (deals, deals.problems) == ([], ["No game in the file has a deal that can be read."])


def test_titles_and_problems_hold_no_control_characters():
    deal, problem = flawed(f'[Event "a\x1b[2J\u202eb\x07"][Contract "\x1b]0;\x9b"]{DEAL}')
    assert deal.title == "a [2J b"
    assert problem.isprintable()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"Dear Sir,\n", "not a PBN or PTN file"),
        (bytes(range(256)), "is not text"),
        (PROGRESS.read_bytes(), "Oddtrick progress.*Progress page"),
        (b'{"format": 1, "deals": [], "skipped": [], "problems": []}', "a report from"),
        (b'{"format": 1, "game": null}', "JSON, but not a game"),
        (b'[{"name": "Ann"}]', "JSON, but not a game"),
        (b"{}", "JSON, but not a game"),
        ("Zoë Acorn\nBob Day\n".encode("cp1252"), "a list of names"),
        (b"Name,Phone\n1. Ann Lee,0123\n2. Bob Day,0456\n", "a list of names"),
        (b"PK\x03\x04\x14\x00xl/workbook.xml", "a spreadsheet"),
        (b"%PDF-1.7\n\x81", "a PDF"),
        (b"SQLite format 3\0", "a database"),
        (b"<!doctype html><p>Ann", "a web page"),
        (b"pn|a,b,c,d|st||md|3SAKHQJ|", "a LIN file"),
    ],
    ids=range(16),
)
def test_a_file_of_something_else_is_refused(content, message):
    with pytest.raises(oddtrick.OddtrickError, match=message):
        deals_in(content)


def test_a_path_that_is_no_file_is_refused(tmp_path):
    paths = {tmp_path: "is a folder", tmp_path / "x.pbn": "x.pbn cannot be read: No such file"}
    for path, message in (paths | dict.fromkeys([None, 0, "a\0b"], "not the path")).items():
        with pytest.raises(oddtrick.OddtrickError, match=message):
            oddtrick.read_deals(path)


def test_the_limit_is_twenty_megabytes(tmp_path):
    path = tmp_path / "large.pbn"
    with path.open("wb") as file:
        file.write(f"{DEAL}%".encode().ljust(LARGEST_FILE_BYTES, b"x"))
        file.flush()
        assert len(oddtrick.read_deals(path)) == 1
        file.truncate(LARGEST_FILE_BYTES + 1)
    with pytest.raises(oddtrick.OddtrickError, match="larger than 20 MB"):
        oddtrick.read_deals(path)


def test_the_command_starts_without_the_readers_or_the_review():
    code = "import sys, oddtrick.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"oddtrick.notation.tags", "oddtrick.study", "oddtrick.app"} & set(loaded)
    assert {"read_deals", "as_pbn"} <= set(dir(oddtrick))
