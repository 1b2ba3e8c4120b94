import pytest

import oddtrick
from tests.support.positions import south_to_play


@pytest.mark.parametrize(
    ("hand", "table", "gone", "card"),
    [
        ("HA HK H4 D3", "", "", "HA"),
        ("HK HQ H4 D3", "", "", "HK"),
        ("HQ HJ H7 H3", "", "", "H3"),
        ("HA H9 H7 H4 H2", "", "", "H4"),
        ("HK H8 H3 S9 S8 S5 S2", "", "", "HK"),
        ("H9 H7 H5 H3 DK DQ D4 D2", "", "", "DK"),
        ("HQ HJ H7 H3", "", "HA HK", "H3"),
        ("HA D9 D4 S3", "", "", "HA"),
        ("S9 S4", "", "", "S9"),
        ("HA HK H3", "H5", "", "HK"),
        ("HA HK HQ", "H5", "", "HQ"),
        ("HK H3", "H5", "", "H3"),
        ("HK H3", "H5", "HA", "HK"),
        ("HK H3", "HA", "", "H3"),
        ("HA HQ H3", "HK", "", "HA"),
        ("SQ S7 S3", "S5", "", "S3"),
        ("SA S7 S3", "S5", "", "SA"),
        ("S8 S3 D2", "HA", "", "S3"),
        ("HA HQ H3", "H4 HK", "", "HA"),
        ("HA HK H3", "H4 H9", "", "HK"),
        ("HK HQ H3", "H4 H9", "", "HK"),
        ("HA H3", "HK H4", "", "H3"),
        ("HK H3", "HQ H4", "", "HK"),
        ("HA HK H3", "H9 H4", "", "HA"),
        ("HA H3", "H9 S2", "", "H3"),
        ("S3 D2", "HK H4", "", "S3"),
        ("S3 D2", "HK H4", "HA", "D2"),
        ("SJ S9 S3 D2", "HA S7", "", "S9"),
        ("S3 D8", "H5 S7", "", "D8"),
        ("HA HJ H3", "H5 H2 HT", "", "HJ"),
        ("SJ D8", "H5 S7 H9", "", "D8"),
        ("SJ S9", "H5 S7 H9", "", "S9"),
        ("D3 D9 C3", "H5 HA H9", "", "C3"),
        # Ties, which the rows above leave open.
        ("HJ H4 H2 DJ D5 D2", "", "", "DJ"),
        ("HJ H4 H2 CJ C4 C2", "", "", "HJ"),
        ("HA HJ H9 DK DQ D2", "", "", "DK"),
        ("HK DK D2", "", "", "DK"),
        ("HK CK", "", "", "HK"),
        ("D3 C3", "HA", "", "D3"),
    ],
)
def test_hint_and_steady_follow_the_tips_with_spades_as_trumps(hand, table, gone, card):
    view = south_to_play(hand, table, gone).view("S")
    assert oddtrick.hint(view, level="steady").move == card
    assert oddtrick.bot("steady").advise(view).move == card
