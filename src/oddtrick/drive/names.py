"""Telling apart two players of one name."""

from collections.abc import Iterable, Sequence

LONGEST_TEXT = 60  # of a name, a category or a title


def told_apart(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The first of a name keeps it, and later ones are numbered: Ann Lee, Ann Lee (2)."""
    used = {name.casefold() for name in taken}
    written = {name.casefold() for name in names}
    distinct = []
    for name in names:
        chosen, count = name, 1
        while chosen.casefold() in used or (count > 1 and chosen.casefold() in written):
            count += 1
            mark = f" ({count})"
            chosen = name[: LONGEST_TEXT - len(mark)].rstrip() + mark
        used.add(chosen.casefold())
        distinct.append(chosen)
    return distinct
