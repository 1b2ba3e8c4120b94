import pytest

from oddtrick import OddtrickError
from oddtrick.notation.text import decoded


@pytest.mark.parametrize("text", ["José", "Siân\nZoë", "St Mary\u2019s \u2013 Pairs"])
@pytest.mark.parametrize(
    ("saved_as", "found"),
    [("utf-8", "utf_8"), ("utf-8-sig", "utf_8"), ("utf-16", "utf_16"), ("cp1252", "cp1252")],
)
def test_even_a_short_text_keeps_its_marks(text, saved_as, found):
    assert decoded(text.encode(saved_as)) == (text, found)


def test_a_code_page_that_is_named_is_used_only_for_text_that_is_not_unicode():
    assert decoded("Łukasz".encode("cp1250"), "cp1250") == ("Łukasz", "cp1250")
    assert decoded("Łukasz".encode(), "cp1250") == ("Łukasz", "utf_8")


def test_bytes_that_fit_no_encoding_are_refused():
    with pytest.raises(OddtrickError, match="Save it as UTF-8"):
        decoded(b"Ann\x81\x8d")


def test_utf_8_that_is_thick_with_symbols_is_still_utf_8():
    text = "\uf0b7 Zoë Acorn\n\uf0b7 Siân Oak\n"
    assert decoded(text.encode()) == (text, "utf_8")


@pytest.mark.parametrize("saved_as", ["utf_8", "cp1252"])
@pytest.mark.parametrize("text", ["£5", "• Al\n• Jo"])
def test_a_text_that_is_mostly_symbols_is_still_read(text, saved_as):
    assert decoded(text.encode(saved_as)) == (text, saved_as)
