from oddtrick.app.drives.setting_words import change_in_words
from oddtrick.drive.settings import Settings


def test_every_setting_is_logged_in_words_and_not_as_it_is_stored():
    new = Settings(
        "Friday", 8, 4, "semi_partner", 2, ("S", "NT"), "own_average", (), "share", True, 1
    )
    assert all(before != after for before, after in zip(Settings(), new, strict=True))
    text = change_in_words(Settings(), new)
    assert "the movement from “Winners move up” to “Winners stay together”" in text
    assert "from “hearts, diamonds, spades, clubs” to “spades, no trumps”" in text
    assert "from “6½” to “own average”" in text
    assert "_" not in text
