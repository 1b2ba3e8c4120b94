"""What `oddtrick serve --lan` prints: where phones find it, and what to try if they cannot."""

from itertools import zip_longest

import segno
from rich.console import Console

from oddtrick.server.network.access import OfferedAddress
from oddtrick.site.network_advice import DOUBTFUL, NO_NETWORK, STEPS

# By whether the upper and the lower square are light. Ink is light, as on most terminals.
HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄", (False, False): " "}


def show_way_in(console: Console, offers: list[OfferedAddress]) -> None:
    if not offers:
        console.print(f"{NO_NETWORK} The page where you invite friends then shows its address.")
        return
    best, *others = offers
    console.print(
        f"\nPhones on the same network can open {best.origin}/ ({best.kind})", style="bold"
    )
    if best.doubtful:
        console.print(DOUBTFUL)
    show_qr_code(console, f"{best.origin}/")
    console.print("If a phone cannot open it:")
    tries = [f"Try {other.origin}/ ({other.kind})" for other in others]
    for step in (*STEPS, *tries):
        console.print(f"- {step}")
    console.print("Anyone on this network can play here until you stop it.\n")


def show_qr_code(console: Console, text: str) -> None:
    """Nothing, where there are neither block characters nor colours to draw it with."""
    rows = [[not dark for dark in row] for row in segno.make_qr(text).matrix_iter(border=2)]
    if _has_blocks(console):
        for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[True] * len(rows)):
            line = "".join(HALVES[pair] for pair in zip(upper, lower, strict=True))
            console.print(line, style="bright_white on black")
    elif console.color_system and not console.no_color:
        for row in rows:
            for light in row:
                console.print("  ", style="on bright_white" if light else "on black", end="")
            console.print()


def _has_blocks(console: Console) -> bool:
    try:
        "".join(HALVES.values()).encode(console.encoding)
    except (UnicodeError, LookupError):
        return False
    return True
