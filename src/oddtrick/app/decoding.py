"""Typed requests from JSON. msgspec does the checking, and this words what it refuses."""

import json
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import inspect as types

from oddtrick.rules.errors import OddtrickError, one_of, quoted

T = TypeVar("T")

_FLAGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}
_NOUNS = {
    types.BoolType: "true or false",
    types.IntType: "a whole number",
    types.FloatType: "a number",
    types.StrType: "text",
    types.NoneType: "null",
    types.ListType: "a list",
    types.VarTupleType: "a list",
    types.TupleType: "a list",
}


class JsonRequest(msgspec.Struct, forbid_unknown_fields=True):
    """A request's body, or a part of one. A `Meta(description=...)` is used in its errors."""


def decode_body(body: bytes, kind: type[T]) -> T:
    return convert("The body", parse_json(body) if body.strip() else {}, kind)


def parse_json(data: bytes) -> Any:
    """None if it is not JSON."""
    try:
        # Unlike msgspec's, this reader takes the UTF-16 and byte-order marks of Windows' shells.
        return json.loads(data, parse_float=_number)
    except (ValueError, RecursionError):
        return None


def convert(name: str, value: object, kind: type[T]) -> T:
    try:
        return msgspec.convert(value, kind)
    except (msgspec.ValidationError, UnicodeError):
        raise OddtrickError(_explain(name, value, kind)) from None


def decode_parameter(name: str, text: str, kind: Any) -> object:
    try:
        flag = _FLAGS.get(text.lower()) if bool in (kind, *get_args(kind)) else None
        return msgspec.convert(flag or text, kind, strict=False)
    except msgspec.ValidationError:
        raise OddtrickError(_must_be(name, text, types.type_info(kind))) from None


def _number(text: str) -> float:
    """JSON has one kind of number, and some programs write 24 as 24.0."""
    return int(number) if (number := float(text)).is_integer() else number


def _explain(name: str, value: object, kind: Any) -> str:
    info = types.type_info(kind)
    return _fault(name, value, info) or _must_be(name, value, info)


def _fault(name: str, value: Any, info: types.Type) -> str | None:
    """What is wrong with the innermost part that is wrong, if anything is."""
    choices = _alternatives(info)
    structs = [each for each in choices if isinstance(each, types.StructType)]
    if structs and isinstance(value, dict):
        return _struct_fault(value, structs)
    for each in choices:
        if isinstance(each, types.ListType | types.VarTupleType) and isinstance(value, list):
            faults = (_fault(f"Each of {name}", item, each.item_type) for item in value)
            return next(filter(None, faults), None)
        if isinstance(each, types.DictType) and isinstance(value, dict):
            faults = (_fault(f"Each of {name}", v, each.value_type) for v in value.values())
            return next(filter(None, faults), None)
    if any(_fits(value, each) for each in choices):
        return None
    if len(structs) == 1 and name == "The body":
        fields = ", ".join(field.encode_name for field in structs[0].fields)
        return f"The body must be a JSON object, with: {fields}."
    return _must_be(name, value, info)


def _struct_fault(given: dict[str, Any], structs: list[types.StructType]) -> str | None:
    struct, tag = structs[0], structs[0].tag_field
    if tag:
        by_tag = {str(each.tag): each for each in structs}
        struct = by_tag[one_of(tag, given.get(tag), by_tag)]
    fields = {field.encode_name: field for field in struct.fields}
    for name in given:
        if name != tag:
            one_of(f"field of {struct.tag}" if tag else "field", name, fields)
    for name, field in fields.items():
        if name not in given and field.required:
            return f"Send {name}, {_described(field.type)}."
        if name in given and (fault := _fault(name, given[name], field.type)):
            return fault
    return None


def _fits(value: Any, info: types.Type) -> bool:
    match info:
        case types.AnyType():
            return True
        case types.LiteralType(values=values):
            return any(type(value) is type(each) and value == each for each in values)
        case types.IntType(ge=least, le=most) | types.FloatType(ge=least, le=most):
            kinds = (int, float) if isinstance(info, types.FloatType) else (int,)
            if type(value) not in kinds:
                return False
            return (least is None or value >= least) and (most is None or value <= most)
    return {types.BoolType: bool, types.StrType: str, types.NoneType: type(None)}.get(
        type(info)
    ) is type(value)


def _alternatives(info: types.Type) -> list[types.Type]:
    if isinstance(info, types.Metadata):
        return _alternatives(info.type)
    if isinstance(info, types.UnionType):
        return [each for part in info.types for each in _alternatives(part)]
    return [info]


def _must_be(name: str, value: object, info: types.Type) -> str:
    return f"{name} must be {_described(info)}, not {quoted(value)}."


def _described(info: types.Type) -> str:
    match info:
        case types.Metadata(extra_json_schema={"description": str(description)}):
            return description
        case types.Metadata():
            return _described(info.type)
        case types.UnionType():
            parts = (part for part in info.types if not isinstance(part, types.NoneType))
            return " or ".join(dict.fromkeys(map(_described, parts)))
        case types.LiteralType():
            return f"one of {', '.join(map(str, info.values))}"
        case types.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case types.IntType(ge=int(least)):
            return f"a whole number, {least} or more"
    return _NOUNS.get(type(info), "a JSON object")
