"""What the functions of `bits` and `lanes` compile to."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core import cgutils

from oddtrick.engine import bits
from oddtrick.engine.networks import lanes
from oddtrick.engine.networks.lanes import WIDTH

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_FIRST = ir.IntType(32)(0)

_extending: Any = extending
_types: Any = types


class _Lanes(types.Type):
    pass


def register() -> None:
    row, whole, single = _Lanes("Lanes"), _types.int64, _types.float32
    model = _extending.models.PrimitiveModel
    _extending.register_model(_Lanes)(lambda manager, kind: model(manager, kind, _VECTOR))

    _define(bits.size, whole, [whole], lambda builder, cards: builder.ctpop(cards))
    _define(bits.lowest, whole, [whole], _lowest)
    _define(bits.highest, whole, [whole], _highest)
    _define(lanes.load, row, [types.Array, whole], _load)
    _define(lanes.store, _types.void, [types.Array, whole, row], _store)
    _define(lanes.add, row, [row, row], lambda builder, left, right: builder.fadd(left, right))
    _define(lanes.scaled, row, [row, single], _scaled)
    _define(lanes.dot, single, [row, row], _dot)
    _define(lanes.positive, whole, [row], lambda builder, values: _compared(builder, ">", values))
    _define(lanes.nonzero, whole, [row], lambda builder, values: _compared(builder, "!=", values))


def _define(
    function: Callable[..., Any], gives: Any, takes: list[Any], emit: Callable[..., Any]
) -> None:
    """`emit` is given a builder and the arguments, with an array as the address of its data."""

    @wraps(function)
    def typed(*given: Any) -> Any:
        pairs = zip(given, takes, strict=True)
        return gives(*(actual if kind is types.Array else kind for actual, kind in pairs))

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = (
            context.make_array(kind)(context, builder, value).data
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(signature.args, values, strict=True)
        )
        result = emit(builder, *arguments)
        return context.get_dummy_value() if result is None else result

    _extending.type_callable(function)(lambda context: typed)
    _extending.lower_builtin(function, *takes)(lower)


def _lowest(builder: Any, cards: Any) -> Any:
    return builder.cttz(cards, cgutils.false_bit)


def _highest(builder: Any, cards: Any) -> Any:
    return builder.sub(cards.type(63), builder.ctlz(cards, cgutils.false_bit))


def _address(builder: Any, matrix: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(matrix, _VECTOR.as_pointer()), [row])


def _load(builder: Any, matrix: Any, row: Any) -> Any:
    return builder.load(_address(builder, matrix, row), align=4)


def _store(builder: Any, matrix: Any, row: Any, values: Any) -> None:
    builder.store(values, _address(builder, matrix, row), align=4)


def _picked(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(vector, vector, mask)


def _scaled(builder: Any, values: Any, factor: Any) -> Any:
    first = builder.insert_element(_ZEROS, factor, _FIRST)
    return builder.fmul(values, _picked(builder, first, [0] * WIDTH))


def _dot(builder: Any, left: Any, right: Any) -> Any:
    sums = builder.fmul(left, right)
    while half := sums.type.count // 2:
        halves = (_picked(builder, sums, list(range(n, n + half))) for n in (0, half))
        sums = builder.fadd(*halves)
    return builder.extract_element(sums, _FIRST)


def _compared(builder: Any, comparison: str, values: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(comparison, values, _ZEROS), ir.IntType(64))
