"""Sets of cards as the bits of an int64. Compiled, each of these is one instruction."""

_ALL = 2**64 - 1


def size(bits: int) -> int:
    return (bits & _ALL).bit_count()


def lowest(bits: int) -> int:
    """64 for none."""
    return size(~bits & bits - 1)


def highest(bits: int) -> int:
    """-1 for none."""
    return (bits & _ALL).bit_length() - 1
