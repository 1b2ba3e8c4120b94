import json
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from oddtrick.app.decoding import JsonRequest, decode_body, decode_parameter
from oddtrick.rules.errors import OddtrickError


class Guest(JsonRequest):
    name: str


class Order(JsonRequest):
    version: Annotated[int, Meta(description="the number that you were given")]
    table: Annotated[int, Meta(ge=1, le=9)] | None = None
    side: Literal["NS", "EW"] = "NS"
    guests: tuple[str | Guest, ...] = ()


class Add(JsonRequest, tag_field="kind", tag="add"):
    count: int = 1


class Clear(JsonRequest, tag_field="kind", tag="clear"):
    pass


@pytest.mark.parametrize(
    ("kind", "given", "sentence"),
    [
        (Order, [], "The body must be a JSON object, with: version, table, side, guests."),
        (Order, {}, "Send version, the number that you were given."),
        (Order, {"version": True}, "version must be the number that you were given, not True."),
        (Order, {"version": 1, "table": 10}, "table must be a whole number from 1 to 9, not 10."),
        (Order, {"version": 1, "side": "N"}, "side must be one of EW, NS, not 'N'."),
        (Order, {"version": 1, "guests": ["A", 7]}, "Each of guests must be text or a JSON object"),
        (Order, {"version": 1, "guests": [{"name": 7}]}, "name must be text, not 7."),
        (Guest, {"nam": "Ann"}, "There is no field 'nam'. Choose from: name."),
        (Guest, {"\ud800": 1}, "There is no field"),
        (Add | Clear, {"kind": "x"}, "There is no kind 'x'. Choose from: add, clear."),
        (Add | Clear, {"kind": "add", "n": 1}, "There is no field of add 'n'. Choose from: count."),
    ],
)
def test_a_refusal_names_the_field_and_what_it_should_be(kind, given, sentence):
    with pytest.raises(OddtrickError) as refusal:
        decode_body(json.dumps(given).encode(), kind)
    assert str(refusal.value).startswith(sentence)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_may_be_written_as_windows_writes_it(encoding):
    assert decode_body('{"name": "Zoë"}'.encode(encoding), Guest) == Guest("Zoë")


def test_a_parameter_is_read_as_its_type():
    assert (decode_parameter("n", "7", int | None), decode_parameter("b", "true", bool)) == (
        7,
        True,
    )
    with pytest.raises(OddtrickError, match="n must be a whole number, not 'x'"):
        decode_parameter("n", "x", int | None)


def test_a_whole_number_may_have_a_point_and_a_flag_may_be_a_word():
    assert repr(decode_body(b'{"version": 24.0}', Order).version) == "24"
    assert [decode_parameter("b", word, bool | None) for word in ("yes", "Off")] == [True, False]
